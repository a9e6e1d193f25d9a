// The main menu: levels on the left, the Manual and Quit Game on the right.
#include <algorithm>
#include <array>
#include <ctime>

#include "game/terminal/dialogs.h"
#include "game/terminal/screens.h"
#include "src/io/terminal_text.h"

namespace interleave::terminal {
namespace {

std::string best_result(const api::MenuLevel& level) {
    if (level.error) return "has an error";
    if (!level.result) return {};
    const api::MenuResult& result = *level.result;
    std::string text = result.moves ? "✓ " + counted(*result.moves, "move") : "✓ safe";
    if (result.moves && result.par) text += ", par " + std::to_string(*result.par);
    if (result.unaided_moves) return text + ", hints; " + std::to_string(*result.unaided_moves) + " without";
    return result.hinted ? text + ", hints" : text;
}

// As YYYY-MM-DD.
std::string local_date() {
    const std::time_t now = std::time(nullptr);
    std::tm parts{};
    std::array<char, sizeof "YYYY-MM-DD"> text{};
    return {text.data(), std::strftime(text.data(), text.size(), "%F", localtime_r(&now, &parts))};
}

class MainMenu {
public:
    explicit MainMenu(Session& session) : session_(&session) { load(); }

    void run() {
        if (menu_.next) select(menu_.next->id);
        tell_notice();
        if (menu_.start) open(std::string(*menu_.start), menu_.start_moves.value_or(api::Moves()));
        for (;;) {
            draw();
            const Key key = session_->next_key();
            if ((key == "q" || (key == "enter" && side_ == Side::quit)) && may_quit()) return;
            handle(key);
            tell_notice();
        }
    }

private:
    enum class Side : std::uint8_t { levels, manual, quit };

    void load() {
        menu_ = session_->ask(api::MenuRequest());
        add_endless_puzzles();
        ids_.clear();
        for (const api::MenuChapter& chapter : menu_.chapters) {
            for (const api::MenuLevel& level : chapter.levels) ids_.push_back(level.id);
        }
        cursor_ = moved_by({}, cursor_, static_cast<int>(ids_.size()));
    }

    void add_endless_puzzles() {
        const api::EndlessMenu endless = session_->ask(api::EndlessRequest{local_date()});
        api::MenuChapter& chapter = menu_.chapters.emplace_back(api::MenuChapter{.title = "Endless Puzzles"});
        const auto add = [&](const api::EndlessLevel& puzzle) {
            chapter.levels.push_back(static_cast<const api::MenuLevel&>(puzzle));
            chapter.levels.back().label.clear();
            chapter.levels.back().title += ", difficulty " + std::to_string(puzzle.difficulty);
        };
        add(endless.today);
        std::ranges::for_each(endless.run, add);
        today_ = endless.today.id;
    }

    void tell_notice() {
        if (const std::string notice = session_->take_notice(); !notice.empty()) read_text(*session_, "Notice", notice);
    }

    bool may_quit() {
        const std::optional<std::string> unsaved = session_->ask(api::ProgressExportRequest()).unsaved;
        if (!unsaved) return true;
        read_text(*session_, "Your progress is not saved", *unsaved);
        return pick(*session_, "Quit, and lose it?", {"Stay", "Quit Game"}) == 1;
    }

    void select(const std::string& id) {
        if (const auto found = std::ranges::find(ids_, id); found != ids_.end())
            cursor_ = static_cast<int>(found - ids_.begin());
    }

    void open(const std::string& id, const api::Moves& trace = {}) {
        const std::string last = play_level(*session_, id, trace);
        load();
        select(last);
    }

    void handle(const Key& key) {
        if (key.empty()) {
            if (session_->have_files_changed()) load();
        } else if (key == "m" || (key == "enter" && side_ == Side::manual)) {
            read_manual(*session_);
        } else if (key == "t" || key == "e") {
            open(std::string(key == "t" ? today_ : ids_.back()));
        } else if (key == "left" || key == "right" || key == "tab") {
            side_ = side_ == Side::levels ? Side::manual : Side::levels;
        } else if (side_ != Side::levels) {
            if (key == "up" || key == "down") side_ = key == "up" ? Side::manual : Side::quit;
        } else if (key == "enter") {
            if (!ids_.empty()) open(ids_[cursor_]);
        } else {
            cursor_ = moved_by(key, cursor_, static_cast<int>(ids_.size()));
        }
    }

    [[nodiscard]] Rows level_rows(int width, int& focus) const {
        constexpr std::size_t label_width = 4;
        Rows rows;
        int index = 0;
        for (const api::MenuChapter& chapter : menu_.chapters) {
            rows.emplace_back();
            rows.push_back({{chapter.title, Style::strong}});
            for (const api::MenuLevel& level : chapter.levels) {
                const bool is_selected = index++ == cursor_;
                if (is_selected) focus = count_of(rows);
                const Row result{{" " + best_result(level) + " ", level.error ? Style::bad : Style::good}};
                const std::string label = padded(printable(level.label) + " ", label_width) + level.title;
                rows.push_back(fitted(list_row(label, is_selected && side_ == Side::levels), width - width_of(result)));
                append(rows.back(), result);
            }
        }
        return rows;
    }

    void draw() const {
        constexpr int side_width = 14;
        constexpr int widest_list = 90;
        const int width = std::min(Session::width() - side_width, widest_list);
        const Rows footer = key_bar({{"↑↓←→", "Choose"},
                                     {"Enter", "Open"},
                                     {"T", "Today"},
                                     {"E", "Endless"},
                                     {"M", "Manual"},
                                     {"Q", "Quit Game"}},
                                    Session::width());
        const int height = Session::height() - count_of(footer) - 2;
        int focus = 0;
        const Rows levels = level_rows(width, focus);
        const Rows side{{}, list_row("Manual", side_ == Side::manual), list_row("Quit Game", side_ == Side::quit)};
        const Rows body =
            side_by_side({slice(levels, top_around(focus, count_of(levels), height), height), side}, width);
        session_->draw(framed(menu_.title, body, 0, footer));
    }

    Session* session_;
    api::Menu menu_;
    std::vector<std::string> ids_;  // the last is that of the next puzzle of the run
    std::string today_;
    int cursor_ = 0;
    Side side_ = Side::levels;
};

}  // namespace

void play(const game::Game& game, const SearchOptions& limits) {
    try {
        Session session(game, limits);
        MainMenu(session).run();
    } catch (const TerminalClosed&) {
        return;  // nobody is left to tell
    }
}

}  // namespace interleave::terminal
