// A level's longer texts: hints, the win, the keys, and everything at once.
#include <algorithm>

#include "game/terminal/dialogs.h"
#include "game/terminal/heap_rows.h"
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

Rows move_list(const api::Screen& screen, const std::vector<api::HistoryEntry>& entries, int width) {
    Rows rows;
    for (std::size_t at = 0; at < entries.size(); ++at) {
        append(rows, wrap({{numbered(at), Style::faint}, {move_text(screen, entries[at])}}, width, number_width));
    }
    return rows;
}

// A lane for each thread. When they are too narrow for a line of code, a move runs on past its lane.
Rows timeline(const api::Screen& screen, const api::WhyItBroke& why, int width) {
    const auto& threads = screen.threads;
    const auto& history = screen.history;
    if (history.empty()) return {};
    const int lane = std::max((width - number_width) / static_cast<int>(threads.size() + 1), 2);
    Rows rows{{{std::string(number_width, ' ')}}};
    for (const api::ThreadView& thread : threads) append(rows.back(), fitted({{thread.name, Style::strong}}, lane));
    for (std::size_t at = 0; at < history.size(); ++at) {
        if (screen.win && screen.win->loop == at) rows.push_back(divider("From here it repeats for ever", width));
        if (std::ranges::count(why.causes, std::optional(at), &api::Cause::switch_before) > 0)
            rows.push_back(divider("This switch matters", width));
        const int thread = history[at].thread;
        Row row{{numbered(at), Style::faint}};
        for (int passed = 0; passed < thread; ++passed) append(row, fitted({{"·", Style::faint}}, lane));
        row.emplace_back(history[at].text);
        for (const std::string& change : history[at].changes) row.emplace_back("  " + change, Style::shared);
        append(rows, wrap(row, width, std::min(number_width + thread * lane + 2, width * 3 / 4)));
    }
    return rows;
}

Rows diff_rows(const std::vector<api::DiffLine>& lines, int width) {
    Rows rows;
    for (const api::DiffLine& line : lines) {
        const Piece if_changed = line.change == api::Change::added ? Piece("+ ", Style::good) : Piece("- ", Style::bad);
        append(rows, code_rows({line.change == api::Change::same ? Piece("  ") : if_changed}, line.tokens, width));
    }
    return rows;
}

Rows declarations(const std::vector<api::Line>& lines, int width) {
    Rows rows;
    for (const api::Line& line : lines) append(rows, code_rows({}, line.tokens, width));
    return rows;
}

template <class Item, class LayOut>
Rows each_of(const std::vector<Item>& items, LayOut lay_out) {
    Rows rows;
    for (const Item& item : items) append(rows, lay_out(item));
    return rows;
}

std::string_view keys_for_hint(const api::Hint& hint) {
    if (std::holds_alternative<api::MoveHint>(hint)) return " G makes this move.";
    if (std::holds_alternative<api::TraceHint>(hint)) return " G steps through it, and P plays it.";
    if (std::holds_alternative<api::DeadEndHint>(hint)) return " B goes back there.";
    const auto* text = std::get_if<api::TextHint>(&hint);
    return text != nullptr && text->kind == api::TextHintKind::safe ? " S claims it." : "";
}

}  // namespace

std::string move_text(const api::Screen& screen, const api::HistoryEntry& entry) {
    const std::string& name = entry.thread_name ? *entry.thread_name : screen.threads.at(entry.thread).name;
    return name + ", line " + std::to_string(entry.line) + ": " + entry.text;
}

Rows hint_rows(const api::Screen& screen, const api::Hint& hint, int width) {
    const std::string text = std::visit([](const auto& held) { return held.text; }, hint);
    Rows rows = wrap({{text}, {keys_for_hint(hint), Style::strong}}, width);
    if (const auto* trace = std::get_if<api::TraceHint>(&hint)) append(rows, move_list(screen, trace->steps, width));
    return rows;
}

Rows win_summary(const api::Win& win, int width) {
    std::string score = win.states ? "A true claim" : counted(win.moves, "move");
    if (!win.states && win.par) score += ", par " + std::to_string(*win.par);
    score += win.hinted ? ", with hints." : ", without hints.";
    Rows rows = flow({{{win.title, Style::good}}, {{score, Style::strong}}}, width);
    append(rows, paragraph(win.explanation, width));
    return rows;
}

Rows win_page(const api::Screen& screen, const api::Win& win, const api::WhyItBroke& why, int width) {
    Rows page = win_summary(win, width);
    Rows causes = paragraph(why.summary, width);
    for (const api::Cause& cause : why.causes) append(causes, wrap({{"- " + cause.text}}, width, 2));
    add_section(page, "Why it broke", causes, width);
    add_section(page, "Lesson", paragraph(win.lesson, width), width);
    add_section(page, "Schedule", timeline(screen, why, width), width);
    if (win.fix)
        add_section(page, win.fix_proved ? "The fixed version" : "Its repair, which is not proved",
                    diff_rows(*win.fix, width), width);
    add_section(page, "Note", paragraph(win.fix_note.value_or(""), width), width);
    add_section(page, "Source", paragraph(win.source, width), width);
    return page;
}

Rows whole_level_page(const api::Screen& screen, const std::vector<api::Hint>& hints, const ViewState& view,
                      int width) {
    const api::LevelView& level = screen.level;
    Rows page;
    const auto add = [&](std::string_view label, const Rows& rows) { add_section(page, label, rows, width); };
    const auto prose = [&](const std::string& text) { return paragraph(text, width); };
    add("Objective", prose(level.objective));
    add("Hint", prose(level.hint.value_or("")));
    add("Note", prose(view.remark.empty() ? screen.message.value_or("") : view.remark));
    if (screen.win) add("You win", win_summary(*screen.win, width));
    add("Additional Hints", each_of(hints, [&](const api::Hint& hint) { return hint_rows(screen, hint, width); }));
    add("Shared", each_of(screen.shared,
                          [&](const api::SharedVariable& variable) { return wrap(shared_row(variable), width, 2); }));
    add("Waiting tasks", each_of(screen.tasks, [&](const api::WaitingTask& task) { return task_rows(task, width); }));
    add("Objects", each_of(screen.objects, [&](const api::Box& box) { return wrap(box_row(box), width, 2); }));
    add("GLOBAL", declarations(level.globals, width));
    add("INVARIANT", declarations(level.invariants, width));
    ThreadLook look{.is_expanded = view.is_expanded};
    for (const api::ThreadView& thread : screen.threads) {
        add("", thread_column(thread, look, width, full_height(thread, look, width)));
        ++look.number;
    }
    add("Output", each_of(screen.output, [&](const api::OutputLine& line) { return prose(line.text); }));
    add("History", move_list(screen, screen.history, width));
    add("Rules", each_of(level.rules, [&](const api::Rule& rule) { return prose(rule.label + ": " + rule.text); }));
    add("Tutorial", each_of(level.tutorial, prose));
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
        {"O", "Use an older write: a stale read"},
        {"T", "Hoist a read out of its loop"},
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
