// Lays out source lines, variables and one thread's column.
#include "game/terminal/thread_rows.h"

#include <algorithm>

namespace interleave::terminal {
namespace {

Style style_of_token(const api::Token& token) {
    using enum api::TokenKind;
    if (token.active) return Style::strong;
    if (token.kind == keyword || token.kind == type) return Style::keyword;
    if (token.kind == number || token.kind == string || token.kind == constant) return Style::literal;
    if (token.kind == comment) return Style::faint;
    return token.kind == shared ? Style::shared : Style::plain;
}

bool has_mark(const api::Line& line, api::LineMark mark) {
    return line.mark && *line.mark == mark;
}

Row margin_of(const api::Line& line, const ThreadLook& look) {
    const std::string_view if_not_active = has_mark(line, api::LineMark::caller) ? "+" : " ";
    return {{has_mark(line, api::LineMark::active) ? ">" : if_not_active, Style::good},
            {look.hinted_line == line.number ? "*" : " ", Style::bad}};
}

Rows expansion_rows(const api::ThreadView& thread, int width) {
    constexpr int indent = 6;
    Rows rows;
    for (const api::Instruction& instruction : thread.expansion) {
        const bool is_next = instruction.status == api::InstructionStatus::next;
        const std::string_view if_not_next = instruction.status == api::InstructionStatus::done ? "  ✓ " : "  · ";
        std::string kind = api::spelling_of(instruction.kind);
        kind.front() = static_cast<char>(kind.front() - 'a' + 'A');
        append(rows, wrap({{is_next ? "  » " : if_not_next, Style::good},
                           {kind + " ", instruction.shared ? Style::shared : Style::faint},
                           {instruction.subject, is_next ? Style::strong : Style::plain}},
                          width, indent));
    }
    return rows;
}

Row named_value_row(const std::string& label, const api::NamedValue& held) {
    return {{label, Style::faint}, {held.name, Style::shared}, {" = " + held.value}};
}

struct Listing {
    Rows rows;
    int focus = 0;
};

Listing listing_of(const api::ThreadView& thread, const ThreadLook& look, int width) {
    Listing listing;
    if (thread.lines.empty() && thread.status != api::ThreadStatus::ended) {
        listing.rows = paragraph("It runs the library's code.", width, Style::faint);
        append(listing.rows, expansion_rows(thread, width));
    }
    int index = 0;
    for (const api::Line& line : thread.lines) {
        const bool has_cursor = look.cursor == index++;
        const bool is_active = has_mark(line, api::LineMark::active);
        if (line.starts_method) listing.rows.push_back(divider({}, width));
        const int top = count_of(listing.rows);
        append(listing.rows, code_rows(margin_of(line, look), line.tokens, width,
                                       has_cursor ? std::optional(Style::inverse) : std::nullopt));
        if (is_active && look.is_expanded) append(listing.rows, expansion_rows(thread, width));
        if (has_cursor || (is_active && !look.cursor)) listing.focus = (top + count_of(listing.rows) - 1) / 2;
    }
    if (!look.cursor && thread.status == api::ThreadStatus::ended) listing.focus = count_of(listing.rows);
    return listing;
}

// Above the code: the callers, as far as there is room, and the method at hand.
Rows stack_rows(const api::ThreadView& thread, int width, int most) {
    Rows rows;
    for (const api::StackFrame& frame : thread.stack) {
        const bool is_caller = &frame != &thread.stack.back();
        const std::string line = is_caller && frame.line > 0 ? ", line " + std::to_string(frame.line) : "";
        rows.push_back(fitted({{(is_caller ? "+ " : "in ") + frame.method + line, Style::faint}}, width));
    }
    if (count_of(rows) > most) rows.erase(rows.begin(), rows.end() - std::max(most, 0));
    return rows;
}

std::string status_of(const api::ThreadView& thread) {
    if (thread.in_critical_section) return "critical section";
    if (thread.status == api::ThreadStatus::not_started) return "not started";
    if (thread.status != api::ThreadStatus::ready) return api::spelling_of(thread.status);
    if (thread.mid_statement) return "mid-line";
    return thread.background ? "background" : "";
}

}  // namespace

Rows code_rows(Row margin, const std::vector<api::Token>& tokens, int width, std::optional<Style> style) {
    const int margin_width = width_of(margin);
    int indent = 0;
    bool has_begun = false;
    Row code;
    for (const api::Token& token : tokens) {
        std::string text = token.text;
        if (!has_begun) {
            const std::size_t blank = std::min(text.find_first_not_of(" \t"), text.size());
            for (const char space : text.substr(0, blank)) indent += space == '\t' ? 4 : 1;
            text.erase(0, blank);
            has_begun = !text.empty();
        }
        code.emplace_back(text, style.value_or(style_of_token(token)));
    }
    // Columns are narrow, so indentation is halved.
    indent = std::min((indent + 1) / 2, width / 3);
    margin.emplace_back(std::string(indent, ' '));
    append(margin, code);
    return wrap(margin, width, margin_width + indent + 2);
}

Row variable_row(const api::Variable& variable) {
    const bool has_changed = variable.was.has_value();
    Row row{{variable.name, Style::shared}, {" = "}, {variable.value, has_changed ? Style::strong : Style::plain}};
    if (variable.was) row.emplace_back(" (was " + *variable.was + ")", Style::faint);
    return row;
}

Row history_row(const std::vector<api::KeptWrite>& history) {
    std::string older;
    for (std::size_t at = 0; at + 1 < history.size(); ++at) {
        older += (at == 0 ? "" : ", ") + history[at].value;
        const std::vector<int>& readers = history[at].visible_to;
        for (const int reader : readers)
            older += (reader == readers.front() ? " for #" : " #") + std::to_string(reader + 1);
    }
    return older.empty() ? Row() : Row{{" (older: " + older + ")", Style::literal}};
}

Row shared_row(const api::SharedVariable& variable) {
    Row row = variable_row(variable);
    append(row, history_row(variable.history));
    return row;
}

Row thread_heading(const api::ThreadView& thread, const ThreadLook& look, int width) {
    const std::string name = std::to_string(look.number + 1) + " " + thread.name;
    const bool is_urgent = thread.status == api::ThreadStatus::blocked || thread.in_critical_section;
    const Row status{{" " + status_of(thread), is_urgent ? Style::bad : Style::faint}};
    const Piece label = look.is_current ? Piece("[" + name + "]", Style::inverse) : Piece(" " + name, Style::strong);
    Row row = fitted({label}, width - width_of(status));
    append(row, status);
    return row;
}

Rows thread_facts(const api::ThreadView& thread, int width) {
    Rows rows;
    if (thread.blocked) rows = paragraph(thread.blocked->text, width, Style::bad);
    Rows items;
    for (const api::NamedValue& pending : thread.cache) items.push_back(named_value_row("cache: ", pending));
    for (const api::NamedValue& kept : thread.hoisted) items.push_back(named_value_row("hoisted: ", kept));
    for (const api::Temporary& temporary : thread.temporaries) {
        items.emplace_back(variable_row({.name = temporary.name, .value = temporary.value}))
            .emplace_back(" (" + temporary.of + ")", Style::faint);
    }
    for (const api::Variable& local : thread.locals) items.push_back(variable_row(local));
    append(rows, flow(items, width));
    return rows;
}

Rows thread_column(const api::ThreadView& thread, const ThreadLook& look, int width, int height) {
    const Listing listing = listing_of(thread, look, width);
    const Rows facts = at_most(thread_facts(thread, width), std::max(height / 2, height - 1 - count_of(listing.rows)),
                               width, see_all_notice);
    const int left = height - 1 - count_of(facts);
    const Rows stack = stack_rows(thread, width, std::max(left / 3, left - count_of(listing.rows)));
    const int room = left - count_of(stack);
    Rows rows{thread_heading(thread, look, width)};
    append(rows, stack);
    append(rows, slice(listing.rows, top_around(listing.focus, count_of(listing.rows), room), room));
    append(rows, facts);
    return rows;
}

int full_height(const api::ThreadView& thread, const ThreadLook& look, int width) {
    return 1 + static_cast<int>(thread.stack.size()) + count_of(listing_of(thread, look, width).rows) +
           count_of(thread_facts(thread, width));
}

}  // namespace interleave::terminal
