// The level screen's keys.
#include <map>
#include <nlohmann/json.hpp>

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
    LevelScreen(Session& session, const std::string& id) : session_(&session), attempt_(session, id) {}

    // Returns the id of the level to go on to, or nothing for the menu.
    std::string run() {
        for (;;) {
            draw();
            try {
                if (attempt_.catch_up()) continue;
                const Key key = session_->next_key(is_playing_ ? playback_period : Session::idle_period);
                if (key == "q" || (key == "escape" && !view_.cursor && !is_playing_)) return {};
                if (key == "n" && attempt_.is_won() && !win().at("next").is_null())
                    return text_at(win().at("next"), "id");
                key.empty() ? idle() : handle(key);
            } catch (const Refusal& refusal) {
                view_.remark = refusal.what();
            }
            if (std::string notice = session_->take_notice(); !notice.empty()) view_.remark = std::move(notice);
        }
    }

private:
    [[nodiscard]] const Json& screen() const { return attempt_.screen(); }
    [[nodiscard]] const Json& win() const { return screen().at("win"); }
    [[nodiscard]] const Json& thread() const { return screen().at("threads").at(view_.thread); }
    [[nodiscard]] int thread_count() const { return static_cast<int>(screen().at("threads").size()); }

    void draw() const {
        session_->draw(level_rows(screen(), attempt_.hints(), view_, Session::width(), Session::height()));
    }

    void idle() {
        if (is_playing_) {
            is_playing_ = !attempt_.is_won() && attempt_.hint_of_kind("trace") != nullptr;
            if (is_playing_) follow_hint();
        } else if (session_->have_files_changed()) {
            view_.cursor.reset();
            view_.remark.clear();
            attempt_.reload();
            view_.thread = std::min(view_.thread, thread_count() - 1);
        }
    }

    void handle(const Key& key) {
        view_.remark.clear();
        if (std::exchange(is_playing_, false)) return;
        const std::optional<int> cursor = std::exchange(view_.cursor, std::nullopt);
        const auto undo = [&] { unless(attempt_.undo(), "There is nothing to undo."); };
        const auto next_thread = [&] { view_.thread = (view_.thread + 1) % thread_count(); };
        const auto previous_thread = [&] { view_.thread = (view_.thread + thread_count() - 1) % thread_count(); };
        const auto move_up = [&] { move_instruction("up", cursor); };
        const auto move_down = [&] { move_instruction("down", cursor); };
        const std::map<Key, std::function<void()>> actions{
            {" ", [&] { use(thread().at("controls").at("advance")); }},
            {"i", [&] { use(thread().at("controls").at("advance_inside")); }},
            {"w", [&] { use_on_any_thread("wake"); }},
            {"c", [&] { use_on_any_thread("write_through"); }},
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
        advance_by_number(thread_keys.find(key), "advance");
        advance_by_number(shifted_thread_keys.find(key), "advance_inside");
    }

    void unless(bool has_worked, const char* remark) {
        if (!has_worked) view_.remark = remark;
    }

    void advance_by_number(std::size_t number, const char* control) {
        if (number >= screen().at("threads").size()) return;
        view_.thread = static_cast<int>(number);
        use(thread().at("controls").at(control));
    }

    void use(const Json& control) {
        const Json& options = control.at("options");
        if (options.empty()) {
            view_.remark = text_at(control, "reason");
            return;
        }
        std::vector<std::string> labels;
        for (const Json& option : options) labels.push_back(text_at(option, "label"));
        const std::optional<int> choice = options.size() == 1 ? 0 : pick(*session_, text_at(control, "prompt"), labels);
        if (choice) attempt_.add(options[*choice].at("moves").get<Moves>());
    }

    // The current thread if it can, or else the next that can.
    void use_on_any_thread(const char* control) {
        for (int passed = 0; passed < thread_count(); ++passed) {
            const int candidate = (view_.thread + passed) % thread_count();
            if (!screen().at("threads").at(candidate).at("controls").at(control).at("options").empty()) {
                view_.thread = candidate;
                break;
            }
        }
        use(thread().at("controls").at(control));
    }

    // Blank lines have nothing to explain, so the cursor passes over them.
    void move_cursor(std::optional<int> from, int direction) {
        const Json& lines = thread().at("lines");
        view_.cursor = from;
        const int start = from ? *from + direction : index_of_line(thread().at("active_line")).value_or(0);
        for (int at = start; at >= 0 && at < std::ssize(lines); at += from ? direction : 1) {
            if (lines[at].at("tooltip").is_null()) continue;
            view_.cursor = at;
            return;
        }
    }

    [[nodiscard]] std::optional<int> index_of_line(const Json& number) const {
        const Json& lines = thread().at("lines");
        for (int at = 0; at < std::ssize(lines); ++at) {
            if (lines[at].at("number") == number) return at;
        }
        return std::nullopt;
    }

    void move_instruction(const char* direction, std::optional<int> cursor) {
        const Json run = thread().at("run");
        if (run.empty()) {
            view_.remark = screen().at("level").at("uses").at("swap")
                               ? "This thread stands in no run of assignments to reorder."
                               : "This level does not allow reordering.";
            return;
        }
        std::optional<int> entry;
        if (cursor && thread().at("lines").at(*cursor).contains("run_index")) {
            entry = thread().at("lines").at(*cursor).at("run_index").get<int>();
        } else {
            std::vector<std::string> labels;
            for (const Json& statement : run) labels.push_back(text_at(statement, "text"));
            entry = pick(*session_, "Move which instruction " + std::string(direction) + "?", labels);
        }
        if (!entry) return;
        use(run.at(*entry).at(direction));
        if (cursor) view_.cursor = index_of_line(run.at(*entry).at("line"));
    }

    void open_details(std::optional<int> cursor) {
        view_.cursor = cursor;
        if (cursor) {
            read_manual(*session_, text_at(thread().at("lines").at(*cursor).at("tooltip"), "manual"));
        } else if (attempt_.is_won()) {
            read_page(*session_, "You win", [&](int width) { return win_page(screen(), width); });
        }
    }

    void view_everything() {
        read_page(*session_, text_at(screen().at("level"), "title"),
                  [&](int width) { return whole_level_page(screen(), attempt_.hints(), view_, width); });
    }

    void pick_from_history() {
        std::vector<std::string> labels{"The start"};
        for (const Json& entry : screen().at("history"))
            labels.push_back(std::to_string(labels.size()) + ". " + move_text(screen(), entry));
        if (const auto kept =
                pick(*session_, "History: go to just after which move?", labels, static_cast<int>(labels.size()) - 1))
            attempt_.keep(*kept);
    }

    // After the last page it is hidden, and then it starts again.
    void turn_tutorial_page() {
        attempt_.close_hints();
        view_.tutorial_page = (view_.tutorial_page + 1) % (screen().at("level").at("tutorial").size() + 1);
    }

    void deepen_hints() {
        if (attempt_.is_won()) return;
        unless(attempt_.deepen_hints(), "That is the last hint.");
        if (const Json* hint = attempt_.hint_of_kind("thread")) view_.thread = hint->at("thread");
    }

    void follow_hint() {
        const Json* hint = attempt_.hint_of_kind("move");
        unless(hint != nullptr, "No move is hinted. Each press of H gives away a little more.");
        if (hint == nullptr) return;
        view_.thread = hint->at("thread");
        attempt_.add(hint->at("moves").get<Moves>());
    }

    void play_trace() {
        is_playing_ = attempt_.hint_of_kind("trace") != nullptr;
        unless(is_playing_, "The solver's trace is the last of the Additional Hints.");
    }

    void go_back_to_a_win() {
        const Json* dead_end = attempt_.hint_of_kind("dead-end");
        const Json& kept = (dead_end != nullptr ? *dead_end : screen()).at("back_to");
        unless(!kept.is_null(), "A win may still be left from here.");
        if (!kept.is_null()) attempt_.keep(kept);
    }

    void claim_safety() {
        if (attempt_.is_won()) return;
        view_.remark = screen().at("level").at("uses").at("claim")
                           ? attempt_.claim_safety()
                           : "This level can be broken: there is no claim to make here.";
    }

    Session* session_;
    Attempt attempt_;
    ViewState view_;
    bool is_playing_ = false;
};

}  // namespace

std::string play_level(Session& session, std::string id) {
    try {
        for (std::string next = id; !next.empty(); next = LevelScreen(session, id).run()) id = next;
    } catch (const Refusal& refusal) {
        read_text(session, "This level can't be played", refusal.what());
    }
    return id;
}

}  // namespace interleave::terminal
