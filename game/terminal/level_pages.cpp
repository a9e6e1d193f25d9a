// A level's longer texts: hints, the win, the keys, and everything at once.
#include <algorithm>
#include <nlohmann/json.hpp>

#include "game/terminal/dialogs.h"
#include "game/terminal/level_view.h"
#include "game/terminal/thread_rows.h"
#include "src/io/terminal_text.h"

namespace interleave::terminal {
namespace {

constexpr int number_width = 5;

void add_section(Rows& page, std::string_view label, const Rows& rows, int width) {
    if (rows.empty()) return;
    page.push_back(divider(label, width));
    append(page, rows);
}

std::string numbered(std::size_t index) {
    return padded(std::to_string(index + 1) + ".", number_width);
}

Rows move_list(const Json& screen, const Json& entries, int width) {
    Rows rows;
    for (std::size_t at = 0; at < entries.size(); ++at) {
        append(rows, wrap({{numbered(at), Style::faint}, {move_text(screen, entries[at])}}, width, number_width));
    }
    return rows;
}

// A lane for each thread. When they are too narrow for a line of code, a move runs on past its lane.
Rows timeline(const Json& screen, int width) {
    const Json& threads = screen.at("threads");
    const Json& history = screen.at("history");
    if (history.empty()) return {};
    const int lane = std::max((width - number_width) / static_cast<int>(threads.size() + 1), 2);
    Rows rows{{{std::string(number_width, ' ')}}};
    for (const Json& thread : threads) append(rows.back(), fitted({{text_at(thread, "name"), Style::strong}}, lane));
    for (std::size_t at = 0; at < history.size(); ++at) {
        if (screen.at("win").at("loop") == at) rows.push_back(divider("From here it repeats for ever", width));
        const int thread = history[at].at("thread");
        Row row{{numbered(at), Style::faint}};
        for (int passed = 0; passed < thread; ++passed) append(row, fitted({{"·", Style::faint}}, lane));
        row.emplace_back(text_at(history[at], "text"));
        for (const Json& change : history[at].at("changes"))
            row.emplace_back("  " + change.get<std::string>(), Style::shared);
        append(rows, wrap(row, width, std::min(number_width + thread * lane + 2, width * 3 / 4)));
    }
    return rows;
}

Rows diff_rows(const Json& lines, int width) {
    Rows rows;
    for (const Json& line : lines) {
        const Piece if_changed = line.at("change") == "added" ? Piece("+ ", Style::good) : Piece("- ", Style::bad);
        append(rows, code_rows({line.at("change") == "same" ? Piece("  ") : if_changed}, line.at("tokens"), width));
    }
    return rows;
}

Rows declarations(const Json& lines, int width) {
    Rows rows;
    for (const Json& line : lines) append(rows, code_rows({}, line.at("tokens"), width));
    return rows;
}

template <class LayOut>
Rows each_of(const Json& items, LayOut lay_out) {
    Rows rows;
    for (const Json& item : items) append(rows, lay_out(item));
    return rows;
}

std::string_view keys_for_hint(const Json& kind) {
    if (kind == "move") return " G makes this move.";
    if (kind == "trace") return " G steps through it, and P plays it.";
    if (kind == "dead-end") return " B goes back there.";
    return kind == "safe" ? " S claims it." : "";
}

}  // namespace

std::string move_text(const Json& screen, const Json& entry) {
    const Json& thread = screen.at("threads").at(entry.at("thread").get<std::size_t>());
    return text_at(thread, "name") + ", line " + entry.at("line").dump() + ": " + text_at(entry, "text");
}

Rows hint_rows(const Json& screen, const Json& hint, int width) {
    Rows rows = wrap({{text_at(hint, "text")}, {keys_for_hint(hint.at("kind")), Style::strong}}, width);
    if (hint.at("kind") == "trace") append(rows, move_list(screen, hint.at("steps"), width));
    return rows;
}

Rows win_summary(const Json& win, int width) {
    std::string score = win.at("states").is_null() ? counted(win.at("moves"), "move") : "A true claim";
    if (win.at("states").is_null() && !win.at("par").is_null()) score += ", par " + win.at("par").dump();
    score += win.at("hinted") ? ", with hints." : ", without hints.";
    Rows rows = flow({{{text_at(win, "title"), Style::good}}, {{score, Style::strong}}}, width);
    append(rows, paragraph(text_at(win, "explanation"), width));
    return rows;
}

Rows win_page(const Json& screen, int width) {
    const Json& win = screen.at("win");
    Rows page = win_summary(win, width);
    add_section(page, "Lesson", paragraph(text_at(win, "lesson"), width), width);
    add_section(page, "Schedule", timeline(screen, width), width);
    add_section(page, "The fixed version", diff_rows(win.at("fix"), width), width);
    add_section(page, "Source", paragraph(text_at(win, "source"), width), width);
    return page;
}

Rows whole_level_page(const Json& screen, const Json& hints, const ViewState& view, int width) {
    const Json& level = screen.at("level");
    Rows page;
    const auto add = [&](std::string_view label, const Rows& rows) { add_section(page, label, rows, width); };
    const auto prose = [&](const std::string& text) { return paragraph(text, width); };
    add("Objective", prose(text_at(level, "objective")));
    add("Hint", prose(text_at(level, "hint")));
    add("Note", prose(view.remark.empty() ? text_at(screen, "message") : view.remark));
    if (!screen.at("win").is_null()) add("You win", win_summary(screen.at("win"), width));
    add("Additional Hints", each_of(hints, [&](const Json& hint) { return hint_rows(screen, hint, width); }));
    add("Shared",
        each_of(screen.at("shared"), [&](const Json& variable) { return wrap(variable_row(variable), width, 2); }));
    add("GLOBAL", declarations(level.at("globals"), width));
    add("INVARIANT", declarations(level.at("invariants"), width));
    ThreadLook look{.is_expanded = view.is_expanded};
    for (const Json& thread : screen.at("threads")) {
        add("", thread_column(thread, look, width, full_height(thread, look, width)));
        ++look.number;
    }
    add("Output", each_of(screen.at("output"), [&](const Json& line) { return prose(text_at(line, "text")); }));
    add("History", move_list(screen, screen.at("history"), width));
    add("Rules", each_of(level.at("rules"), [&](const Json& rule) {
            return prose(text_at(rule, "label") + ": " + text_at(rule, "text"));
        }));
    add("Tutorial", each_of(level.at("tutorial"), prose));
    return page;
}

Rows keys_page(int width) {
    constexpr int key_width = 20;
    const KeyLabels keys{
        {"Space, 1 to 9", "Advance the current thread, or that one"},
        {"I, Shift+1 to 9", "Advance inside: one step. Shift needs a US layout"},
        {"Tab, ← →", "Context switch"},
        {"Backspace or U", "Undo last action"},
        {"Y", "Redo"},
        {"R", "Reset"},
        {"E", "Expand the statement"},
        {"W", "Spurious wakeup, or let a wait time out"},
        {"C", "Cache write-through"},
        {"Alt+↑ or [", "Move instruction up; choose it with ↑↓"},
        {"Alt+↓ or ]", "Move instruction down"},
        {"↑↓, then Enter", "Explain a line, then open it in the Manual"},
        {"H, X", "Additional Hints; close them"},
        {"G, P", "Make the hinted move; play the solver's trace"},
        {"B", "Back to the last position that had a win"},
        {"S", "Claim that the level is safe"},
        {"K", "Next page of the tutorial"},
        {"L", "History: go to an earlier position"},
        {"V", "View everything: code, variables, output, rules"},
        {"M, N", "Manual; next level, after a win"},
        {"Esc or Q", "Back to the menu"},
    };
    Rows rows;
    for (const auto& [key, label] : keys)
        append(rows, wrap({{padded(key, key_width), Style::strong}, {label}}, width, key_width));
    return rows;
}

}  // namespace interleave::terminal
