// Fits a level's screen into the terminal: the threads get what the other parts leave.
#include "game/terminal/level_view.h"

#include <algorithm>
#include <span>

#include "game/terminal/dialogs.h"
#include "game/terminal/heap_rows.h"
#include "game/terminal/thread_rows.h"
#include "src/io/terminal_text.h"

namespace interleave::terminal {
namespace {

constexpr int narrowest_column = 25;
constexpr int shortest_column = 6;

KeyLabels keys_in_play(const api::Screen& screen) {
    const api::Uses& uses = screen.level.uses;
    KeyLabels keys{{"Space", "Advance"}};
    const auto add = [&](bool is_used, const char* key, const char* label) {
        if (is_used) keys.emplace_back(key, label);
    };
    add(uses.advance_inside, "I", "Inside");
    add(uses.context_switch, "Tab", "Switch");
    add(uses.expand, "E", "Expand");
    add(uses.wake, "W", "Wake");
    add(uses.write_through, "C", "Write-through");
    add(uses.stale, "O", "Older write");
    add(uses.hoist, "T", "Hoist");
    add(uses.swap, "[ ]", "Move");
    add(uses.claim, "S", "It's safe");
    append(keys, KeyLabels{{"U", "Undo"}, {"H", "Hints"}, {"↑↓", "Explain"}, {"?", "All keys"}, {"Esc", "Menu"}});
    return keys;
}

KeyLabels keys_after_win(const api::Win& win) {
    KeyLabels keys{{"Enter", "Schedule and lesson"}};
    if (win.next) keys.emplace_back("N", "Next level");
    append(keys, KeyLabels{{"U", "Undo"}, {"R", "Reset"}, {"Esc", "Menu"}});
    return keys;
}

// Rows under a divider, which may be shortened to make room.
struct Part {
    std::string label;
    Rows rows;
    int least = 1;
};

class LevelLayout {
public:
    LevelLayout(const api::Screen& screen, const std::vector<api::Hint>& hints, const ViewState& view, int width)
        : screen_(&screen),
          level_(&screen.level),
          hints_(&hints),
          view_(&view),
          width_(width),
          columns_(threads_with_columns(screen)) {}

    [[nodiscard]] Rows rows(int height) const {
        const Rows keys = key_bar(screen_->win ? keys_after_win(*screen_->win) : keys_in_play(*screen_), width_);
        Part brief = brief_part();
        Part shared = shared_part();
        Part panel = panel_part();
        Part status = status_part();
        const auto room = [&] {
            int used = 2 + count_of(keys);
            for (const Part* part : {&brief, &shared, &panel, &status}) used += count_of(with_divider(*part));
            return height - used;
        };
        // First down to what each part should keep, for a fair view of the code; then further, for any view.
        const int wanted = std::min(tallest_column(), std::max(shortest_column, height * 2 / 5));
        for (Part* part : {&brief, &shared, &status, &panel}) shorten(*part, wanted - room(), part->least);
        for (Part* part : {&brief, &shared, &status, &panel})
            shorten(*part, std::min(wanted, shortest_column) - room(), 1);

        Rows rows{title_bar(title(), counted(screen_->moves.size(), "move"), width_)};
        append(rows, with_divider(brief));
        rows.push_back(divider(hidden_threads(), width_));
        const int threads_height = std::max(std::min(room(), tallest_column() + 1), 2);
        append(rows, thread_columns(threads_height));
        append(rows, with_divider(shared));
        append(rows, with_divider(panel));
        append(rows, with_divider(status));
        rows.resize(std::max(height - count_of(keys), 0));
        append(rows, keys);
        return rows;
    }

private:
    void shorten(Part& part, int by, int least) const {
        if (by > 0) part.rows = at_most(part.rows, std::max(count_of(part.rows) - by, least), width_, see_all_notice);
    }

    [[nodiscard]] Rows with_divider(const Part& part) const {
        Rows rows;
        if (!part.label.empty() && !part.rows.empty()) rows.push_back(divider(part.label, width_));
        append(rows, part.rows);
        return rows;
    }

    [[nodiscard]] std::string title() const {
        const std::string label = level_->label;
        return (label.empty() ? "" : label + ". ") + level_->title;
    }

    [[nodiscard]] Part brief_part() const {
        Part part{.rows = wrap({{"Objective: ", Style::strong}, {level_->objective}}, width_), .least = 3};
        if (const std::string hint = level_->hint.value_or(""); !hint.empty() && !screen_->win) {
            append(part.rows, wrap({{"Hint: ", Style::strong}, {hint}}, width_));
        }
        return part;
    }

    [[nodiscard]] Part shared_part() const {
        Rows items;
        for (const api::SharedVariable& variable : screen_->shared) items.push_back(shared_row(variable));
        for (const api::Line& line : level_->invariants) {
            const bool is_property = line.tooltip && line.tooltip->manual == "property";
            if (line.tooltip)
                append(items, code_rows({{is_property ? "" : "invariant: ", Style::faint}}, line.tokens, width_));
        }
        if (const auto& output = screen_->output; !output.empty()) {
            items.push_back({{"last output: ", Style::faint}, {output.back().text}});
        }
        Rows rows = flow(items, width_);
        for (const api::WaitingTask& task : screen_->tasks) append(rows, task_rows(task, width_));
        Rows boxes;
        for (const api::Box& box : screen_->objects) boxes.push_back(box_row(box));
        append(rows, flow(boxes, width_));
        return {"Shared", rows, level_->has_heap ? 5 : 3};
    }

    [[nodiscard]] Part panel_part() const {
        constexpr int least = 5;
        if (view_->cursor) {
            const api::Line& line = screen_->threads.at(view_->thread).lines.at(*view_->cursor);
            const api::Tooltip tooltip = line.tooltip.value_or(api::Tooltip());
            const std::string label =
                "Line " + std::to_string(line.number) + (tooltip.manual.empty() ? "" : " (Enter: Manual)");
            return {label, paragraph(tooltip.text, width_), least};
        }
        if (screen_->win) return {"You win", win_summary(*screen_->win, width_), least};
        if (!hints_->empty())
            return {"Additional Hints (H: more, X: close)", hint_rows(*screen_, hints_->back(), width_), least - 1};
        const auto& tutorial = level_->tutorial;
        if (view_->tutorial_page >= tutorial.size()) return {};
        return {"Tutorial " + std::to_string(view_->tutorial_page + 1) + " of " + std::to_string(tutorial.size()) +
                    " (K: Next)",
                paragraph(tutorial[view_->tutorial_page], width_), least};
    }

    [[nodiscard]] Part status_part() const {
        if (!view_->remark.empty()) return {"Note", paragraph(view_->remark, width_, Style::bad), 3};
        if (std::string message = screen_->message.value_or(""); !message.empty()) {
            if (screen_->back_to) message += " B goes back to the last position that had a win.";
            return {"Note", paragraph(message, width_, Style::bad), 3};
        }
        if (screen_->history.empty() || screen_->win) return {};
        return {.rows = {{{"Last move: " + move_text(*screen_, screen_->history.back()), Style::faint}}}};
    }

    [[nodiscard]] int thread_count() const { return static_cast<int>(columns_.size()); }
    [[nodiscard]] int shown_count() const {
        return std::clamp((width_ + 1) / (narrowest_column + 1), 1, thread_count());
    }
    [[nodiscard]] int first_shown() const {
        const auto current = std::ranges::find(columns_, view_->thread) - columns_.begin();
        return top_around(static_cast<int>(current), thread_count(), shown_count());
    }
    [[nodiscard]] std::span<const int> shown_threads() const {
        return std::span(columns_).subspan(first_shown(), shown_count());
    }
    [[nodiscard]] int column_width() const { return (width_ + 1) / shown_count() - 1; }

    [[nodiscard]] std::string hidden_threads() const {
        std::vector<std::string> ended;
        for (int thread = 0; thread < std::ssize(screen_->threads); ++thread) {
            if (std::ranges::count(columns_, thread) == 0) ended.push_back(screen_->threads[thread].name);
        }
        std::string text = ended.empty() ? "" : "Ended: " + list_or_none(ended);
        if (shown_count() == thread_count()) return text;
        return "Threads " + std::to_string(shown_threads().front() + 1) + " to " +
               std::to_string(shown_threads().back() + 1) + " of " + std::to_string(screen_->threads.size()) +
               (text.empty() ? "" : ". " + text);
    }

    [[nodiscard]] ThreadLook look_of(int thread) const {
        const bool is_current = thread == view_->thread;
        ThreadLook look{thread, is_current, is_current && view_->is_expanded,
                        is_current ? view_->cursor : std::nullopt};
        for (const api::Hint& hint : *hints_) {
            const auto* move = std::get_if<api::MoveHint>(&hint);
            if (move != nullptr && move->thread == thread) look.hinted_line = move->line;
        }
        return look;
    }

    [[nodiscard]] int tallest_column() const {
        int height = 0;
        for (const int thread : shown_threads()) {
            height = std::max(height, full_height(screen_->threads.at(thread), look_of(thread), column_width()));
        }
        return height;
    }

    [[nodiscard]] Rows thread_columns(int height) const {
        std::vector<Rows> columns;
        for (const int thread : shown_threads()) {
            columns.push_back(thread_column(screen_->threads.at(thread), look_of(thread), column_width(), height));
        }
        return side_by_side(columns, column_width());
    }

    const api::Screen* screen_;
    const api::LevelView* level_;
    const std::vector<api::Hint>* hints_;
    const ViewState* view_;
    int width_;
    std::vector<int> columns_;
};

}  // namespace

std::vector<int> threads_with_columns(const api::Screen& screen) {
    std::vector<int> columns;
    for (int thread = 0; thread < std::ssize(screen.threads); ++thread) {
        if (!screen.level.has_heap || screen.threads[thread].status != api::ThreadStatus::ended)
            columns.push_back(thread);
    }
    if (columns.empty()) columns.push_back(0);
    return columns;
}

Rows level_rows(const api::Screen& screen, const std::vector<api::Hint>& hints, const ViewState& view, int width,
                int height) {
    return LevelLayout(screen, hints, view, width).rows(height);
}

}  // namespace interleave::terminal
