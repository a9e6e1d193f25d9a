// Fits a level's screen into the terminal: the threads get what the other parts leave.
#include "game/terminal/level_view.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "game/terminal/dialogs.h"
#include "game/terminal/thread_rows.h"
#include "src/io/terminal_text.h"

namespace interleave::terminal {
namespace {

constexpr int narrowest_column = 25;
constexpr int shortest_column = 6;

KeyLabels keys_in_play(const Json& screen) {
    const Json& uses = screen.at("level").at("uses");
    KeyLabels keys{{"Space", "Advance"}};
    const auto add = [&](const char* control, const char* key, const char* label) {
        if (uses.at(control)) keys.emplace_back(key, label);
    };
    add("advance_inside", "I", "Inside");
    add("context_switch", "Tab", "Switch");
    add("expand", "E", "Expand");
    add("wake", "W", "Wake");
    add("write_through", "C", "Write-through");
    add("swap", "[ ]", "Move");
    add("claim", "S", "It's safe");
    append(keys, KeyLabels{{"U", "Undo"}, {"H", "Hints"}, {"↑↓", "Explain"}, {"?", "All keys"}, {"Esc", "Menu"}});
    return keys;
}

KeyLabels keys_after_win(const Json& win) {
    KeyLabels keys{{"Enter", "Schedule and lesson"}};
    if (!win.at("next").is_null()) keys.emplace_back("N", "Next level");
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
    LevelLayout(const Json& screen, const Json& hints, const ViewState& view, int width)
        : screen_(&screen), level_(&screen.at("level")), hints_(&hints), view_(&view), width_(width) {}

    [[nodiscard]] Rows rows(int height) const {
        const Json& win = screen_->at("win");
        const Rows keys = key_bar(win.is_null() ? keys_in_play(*screen_) : keys_after_win(win), width_);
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

        Rows rows{title_bar(title(), counted(screen_->at("moves").size(), "move"), width_)};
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
        const std::string label = text_at(*level_, "label");
        return (label.empty() ? "" : label + ". ") + text_at(*level_, "title");
    }

    [[nodiscard]] Part brief_part() const {
        Part part{.rows = wrap({{"Objective: ", Style::strong}, {text_at(*level_, "objective")}}, width_), .least = 3};
        if (const std::string hint = text_at(*level_, "hint"); !hint.empty() && screen_->at("win").is_null()) {
            append(part.rows, wrap({{"Hint: ", Style::strong}, {hint}}, width_));
        }
        return part;
    }

    [[nodiscard]] Part shared_part() const {
        Rows items;
        for (const Json& variable : screen_->at("shared")) items.push_back(variable_row(variable));
        for (const Json& line : level_->at("invariants")) {
            if (!line.at("tooltip").is_null())
                append(items, code_rows({{"invariant: ", Style::faint}}, line.at("tokens"), width_));
        }
        if (const Json& output = screen_->at("output"); !output.empty()) {
            items.push_back({{"last output: ", Style::faint}, {text_at(output.back(), "text")}});
        }
        return {"Shared", flow(items, width_), 3};
    }

    [[nodiscard]] Part panel_part() const {
        constexpr int least = 5;
        if (view_->cursor) {
            const Json& line = screen_->at("threads").at(view_->thread).at("lines").at(*view_->cursor);
            const Json& tooltip = line.at("tooltip");
            const std::string label =
                "Line " + line.at("number").dump() + (tooltip.at("manual").is_null() ? "" : " (Enter: Manual)");
            return {label, paragraph(text_at(tooltip, "text"), width_), least};
        }
        if (const Json& win = screen_->at("win"); !win.is_null()) return {"You win", win_summary(win, width_), least};
        if (!hints_->empty())
            return {"Additional Hints (H: more, X: close)", hint_rows(*screen_, hints_->back(), width_), least - 1};
        const Json& tutorial = level_->at("tutorial");
        if (view_->tutorial_page >= tutorial.size()) return {};
        return {"Tutorial " + std::to_string(view_->tutorial_page + 1) + " of " + std::to_string(tutorial.size()) +
                    " (K: Next)",
                paragraph(tutorial[view_->tutorial_page].get<std::string>(), width_), least};
    }

    [[nodiscard]] Part status_part() const {
        if (!view_->remark.empty()) return {"Note", paragraph(view_->remark, width_, Style::bad), 3};
        if (std::string message = text_at(*screen_, "message"); !message.empty()) {
            if (!screen_->at("back_to").is_null()) message += " B goes back to the last position that had a win.";
            return {"Note", paragraph(message, width_, Style::bad), 3};
        }
        if (screen_->at("history").empty() || !screen_->at("win").is_null()) return {};
        return {.rows = {{{"Last move: " + move_text(*screen_, screen_->at("history").back()), Style::faint}}}};
    }

    [[nodiscard]] int thread_count() const { return static_cast<int>(screen_->at("threads").size()); }
    [[nodiscard]] int shown_count() const {
        return std::clamp((width_ + 1) / (narrowest_column + 1), 1, thread_count());
    }
    [[nodiscard]] int first_shown() const { return top_around(view_->thread, thread_count(), shown_count()); }
    [[nodiscard]] int column_width() const { return (width_ + 1) / shown_count() - 1; }

    [[nodiscard]] std::string hidden_threads() const {
        if (shown_count() == thread_count()) return {};
        return "Threads " + std::to_string(first_shown() + 1) + " to " + std::to_string(first_shown() + shown_count()) +
               " of " + std::to_string(thread_count());
    }

    [[nodiscard]] ThreadLook look_of(int thread) const {
        const bool is_current = thread == view_->thread;
        ThreadLook look{thread, is_current, is_current && view_->is_expanded,
                        is_current ? view_->cursor : std::nullopt};
        for (const Json& hint : *hints_) {
            if (hint.at("kind") == "move" && hint.at("thread") == thread) look.hinted_line = hint.at("line").get<int>();
        }
        return look;
    }

    [[nodiscard]] int tallest_column() const {
        int height = 0;
        for (int thread = first_shown(); thread < first_shown() + shown_count(); ++thread) {
            height = std::max(height, full_height(screen_->at("threads").at(thread), look_of(thread), column_width()));
        }
        return height;
    }

    [[nodiscard]] Rows thread_columns(int height) const {
        std::vector<Rows> columns;
        for (int thread = first_shown(); thread < first_shown() + shown_count(); ++thread) {
            columns.push_back(
                thread_column(screen_->at("threads").at(thread), look_of(thread), column_width(), height));
        }
        return side_by_side(columns, column_width());
    }

    const Json* screen_;
    const Json* level_;
    const Json* hints_;
    const ViewState* view_;
    int width_;
};

}  // namespace

Rows level_rows(const Json& screen, const Json& hints, const ViewState& view, int width, int height) {
    return LevelLayout(screen, hints, view, width).rows(height);
}

}  // namespace interleave::terminal
