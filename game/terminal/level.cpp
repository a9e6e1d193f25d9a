// The level screen's keys.
#include <algorithm>
#include <map>
#include <utility>

#include "game/terminal/attempt.h"
#include "game/terminal/dialogs.h"
#include "game/terminal/level_view.h"
#include "game/terminal/screens.h"

namespace interleave::terminal {
namespace {

constexpr std::string_view thread_keys = "123456789";
constexpr std::string_view shifted_thread_keys = "!@#$%^&*(";
constexpr std::chrono::milliseconds playback_period{400};

class LevelScreen {
public:
    LevelScreen(Session& session, const std::string& id, api::Moves trace)
        : session_(&session), attempt_(session, id, std::move(trace)) {}

    // Returns the id of the level to go on to, or nothing for the menu.
    std::string run() {
        for (;;) {
            stay_on_a_column();
            draw();
            try {
                if (attempt_.catch_up()) continue;
                const Key key = session_->next_key(is_playing_ ? playback_period : Session::idle_period);
                if (key == "q" || (key == "escape" && !view_.cursor && !is_playing_)) return {};
                if (const auto& win = screen().win; key == "n" && win && win->next) return win->next->id;
                key.empty() ? idle() : handle(key);
            } catch (const game::RequestError& refusal) {
                view_.remark = refusal.what();
            }
            if (std::string notice = session_->take_notice(); !notice.empty()) view_.remark = std::move(notice);
        }
    }

private:
    [[nodiscard]] const api::Screen& screen() const { return attempt_.screen(); }
    [[nodiscard]] const api::ThreadView& thread() const { return screen().threads.at(view_.thread); }
    [[nodiscard]] int thread_count() const { return static_cast<int>(screen().threads.size()); }

    // A program's threads come and go with moves and undo.
    void stay_on_a_column() {
        const std::vector<int> columns = threads_with_columns(screen());
        if (std::ranges::count(columns, view_.thread) > 0) return;
        const auto next = std::ranges::lower_bound(columns, view_.thread);
        view_.thread = next == columns.end() ? columns.back() : *next;
        view_.cursor.reset();
    }

    void switch_thread(int direction) {
        const std::vector<int> columns = threads_with_columns(screen());
        const std::ptrdiff_t at = std::ranges::find(columns, view_.thread) - columns.begin();
        view_.thread = columns[(at + std::ssize(columns) + direction) % std::ssize(columns)];
    }

    void draw() const {
        session_->draw(level_rows(screen(), attempt_.hints(), view_, Session::width(), Session::height()));
    }

    void idle() {
        if (is_playing_) {
            is_playing_ = !attempt_.is_won() && attempt_.hint<api::TraceHint>() != nullptr;
            if (is_playing_) follow_hint();
        } else if (session_->have_files_changed()) {
            view_.cursor.reset();
            view_.remark.clear();
            attempt_.reload();
        }
    }

    void handle(const Key& key) {
        view_.remark.clear();
        if (std::exchange(is_playing_, false)) return;
        const std::optional<int> cursor = std::exchange(view_.cursor, std::nullopt);
        const auto undo = [&] { unless(attempt_.undo(), "There is nothing to undo."); };
        const auto next_thread = [&] { switch_thread(1); };
        const auto previous_thread = [&] { switch_thread(-1); };
        const auto move_up = [&] { move_instruction(true, cursor); };
        const auto move_down = [&] { move_instruction(false, cursor); };
        const std::map<Key, std::function<void()>> actions{
            {" ", [&] { use(thread().controls.advance); }},
            {"i", [&] { use(thread().controls.advance_inside); }},
            {"w", [&] { use_on_any_thread(api::ControlName::wake); }},
            {"c", [&] { use_on_any_thread(api::ControlName::write_through); }},
            {"o", [&] { use_on_any_thread(api::ControlName::stale); }},
            {"t", [&] { use_on_any_thread(api::ControlName::hoist); }},
            {"[", move_up},
            {"alt-up", move_up},
            {"]", move_down},
            {"alt-down", move_down},
            {"tab", next_thread},
            {"right", next_thread},
            {"back-tab", previous_thread},
            {"left", previous_thread},
            {"up", [&] { move_cursor(cursor, -1); }},
            {"down", [&] { move_cursor(cursor, 1); }},
            {"enter", [&] { open_details(cursor); }},
            {"backspace", undo},
            {"u", undo},
            {"y", [&] { unless(attempt_.redo(), "There is nothing to redo."); }},
            {"r", [&] { attempt_.keep(0); }},
            {"b", [&] { go_back_to_a_win(); }},
            {"l", [&] { pick_from_history(); }},
            {"e", [&] { view_.is_expanded = !view_.is_expanded; }},
            {"k", [&] { turn_tutorial_page(); }},
            {"h", [&] { deepen_hints(); }},
            {"x", [&] { attempt_.close_hints(); }},
            {"g", [&] { follow_hint(); }},
            {"p", [&] { play_trace(); }},
            {"s", [&] { claim_safety(); }},
            {"m", [&] { read_manual(*session_); }},
            {"v", [&] { view_everything(); }},
            {"?", [&] { read_page(*session_, "Keys", keys_page); }},
        };
        if (const auto action = actions.find(key); action != actions.end()) action->second();
        advance_by_number(thread_keys.find(key), api::ControlName::advance);
        advance_by_number(shifted_thread_keys.find(key), api::ControlName::advance_inside);
    }

    void unless(bool has_worked, const char* remark) {
        if (!has_worked) view_.remark = remark;
    }

    void advance_by_number(std::size_t number, api::ControlName control) {
        if (number >= screen().threads.size()) return;
        view_.thread = static_cast<int>(number);
        use(thread().controls[control]);
    }

    void use(const api::Control& control) {
        const auto& options = control.options;
        if (options.empty()) {
            view_.remark = control.reason.value_or("");
            return;
        }
        std::vector<std::string> labels;
        for (const api::Option& option : options) labels.push_back(option.label);
        const std::optional<int> choice =
            options.size() == 1 ? 0 : pick(*session_, control.prompt.value_or(""), labels);
        if (choice) attempt_.add(options[*choice].moves);
    }

    // The current thread if it can, or else the next that can.
    void use_on_any_thread(api::ControlName control) {
        for (int passed = 0; passed < thread_count(); ++passed) {
            const int candidate = (view_.thread + passed) % thread_count();
            if (!screen().threads.at(candidate).controls[control].options.empty()) {
                view_.thread = candidate;
                break;
            }
        }
        use(thread().controls[control]);
    }

    // Blank lines have nothing to explain, so the cursor passes over them.
    void move_cursor(std::optional<int> from, int direction) {
        const auto& lines = thread().lines;
        view_.cursor = from;
        const int start = from ? *from + direction : index_of_line(thread().active_line).value_or(0);
        for (int at = start; at >= 0 && at < std::ssize(lines); at += from ? direction : 1) {
            if (!lines[at].tooltip) continue;
            view_.cursor = at;
            return;
        }
    }

    [[nodiscard]] std::optional<int> index_of_line(std::optional<int> number) const {
        const auto& lines = thread().lines;
        for (int at = 0; at < std::ssize(lines); ++at) {
            if (lines[at].number == number) return at;
        }
        return std::nullopt;
    }

    void move_instruction(bool is_up, std::optional<int> cursor) {
        const std::vector<api::RunEntry> run = thread().run;
        if (run.empty()) {
            view_.remark = screen().level.uses.swap ? "This thread stands in no run of assignments to reorder."
                                                    : "This level does not allow reordering.";
            return;
        }
        std::optional<int> entry;
        if (cursor && thread().lines.at(*cursor).run_index) {
            entry = thread().lines.at(*cursor).run_index;
        } else {
            std::vector<std::string> labels;
            for (const api::RunEntry& statement : run) labels.push_back(statement.text);
            entry = pick(*session_, is_up ? "Move which instruction up?" : "Move which instruction down?", labels);
        }
        if (!entry) return;
        use(is_up ? run.at(*entry).up : run.at(*entry).down);
        if (cursor) view_.cursor = index_of_line(run.at(*entry).line);
    }

    void open_details(std::optional<int> cursor) {
        view_.cursor = cursor;
        if (cursor) {
            read_manual(*session_, thread().lines.at(*cursor).tooltip.value_or(api::Tooltip()).manual);
        } else if (const std::optional<api::Win>& win = screen().win) {
            const api::WhyItBroke why = attempt_.why_it_broke();
            read_page(*session_, "You win", [&](int width) { return win_page(screen(), *win, why, width); });
        }
    }

    void view_everything() {
        read_page(*session_, screen().level.title,
                  [&](int width) { return whole_level_page(screen(), attempt_.hints(), view_, width); });
    }

    void pick_from_history() {
        std::vector<std::string> labels{"The start"};
        for (const api::HistoryEntry& entry : screen().history)
            labels.push_back(std::to_string(labels.size()) + ". " + move_text(screen(), entry));
        if (const auto kept =
                pick(*session_, "History: go to just after which move?", labels, static_cast<int>(labels.size()) - 1))
            attempt_.keep(*kept);
    }

    // After the last page it is hidden, and then it starts again.
    void turn_tutorial_page() {
        attempt_.close_hints();
        view_.tutorial_page = (view_.tutorial_page + 1) % (screen().level.tutorial.size() + 1);
    }

    void deepen_hints() {
        if (attempt_.is_won()) return;
        unless(attempt_.deepen_hints(), "That is the last hint.");
        if (const auto* hint = attempt_.hint<api::ThreadHint>()) view_.thread = hint->thread;
    }

    void follow_hint() {
        const auto* hint = attempt_.hint<api::MoveHint>();
        unless(hint != nullptr, "No move is hinted. Each press of H gives away a little more.");
        if (hint == nullptr) return;
        view_.thread = hint->thread;
        attempt_.add(hint->moves);
    }

    void play_trace() {
        is_playing_ = attempt_.hint<api::TraceHint>() != nullptr;
        unless(is_playing_, "The solver's trace is the last of the Additional Hints.");
    }

    void go_back_to_a_win() {
        const auto* dead_end = attempt_.hint<api::DeadEndHint>();
        const std::optional<std::size_t> kept = dead_end != nullptr ? dead_end->back_to : screen().back_to;
        unless(kept.has_value(), "A win may still be left from here.");
        if (kept) attempt_.keep(*kept);
    }

    void claim_safety() {
        if (attempt_.is_won()) return;
        view_.remark = screen().level.uses.claim ? attempt_.claim_safety()
                                                 : "This level can be broken: there is no claim to make here.";
    }

    Session* session_;
    Attempt attempt_;
    ViewState view_;
    bool is_playing_ = false;
};

}  // namespace

std::string play_level(Session& session, std::string id, const api::Moves& trace) {
    api::Moves opening = trace;
    try {
        for (std::string next = id; !next.empty(); next = LevelScreen(session, id, std::exchange(opening, {})).run())
            id = next;
    } catch (const game::RequestError& refusal) {
        read_text(session, "This level can't be played", refusal.what());
    }
    return id;
}

}  // namespace interleave::terminal
