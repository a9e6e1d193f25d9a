// Lays out source lines, variables and one thread's column.
#include "game/terminal/thread_rows.h"

#include <algorithm>
#include <nlohmann/json.hpp>

namespace interleave::terminal {
namespace {

Style style_of_token(const Json& token) {
    if (token.contains("active")) return Style::strong;
    const Json& kind = token.at("kind");
    if (kind == "keyword" || kind == "type") return Style::keyword;
    if (kind == "number" || kind == "string" || kind == "constant") return Style::literal;
    if (kind == "comment") return Style::faint;
    return kind == "shared" ? Style::shared : Style::plain;
}

Row margin_of(const Json& line, const ThreadLook& look) {
    const bool is_hinted = look.hinted_line && line.at("number") == *look.hinted_line;
    const std::string mark = line.value("mark", "");
    const std::string_view if_not_active = mark == "caller" ? "+" : " ";
    return {{mark == "active" ? ">" : if_not_active, Style::good}, {is_hinted ? "*" : " ", Style::bad}};
}

Rows expansion_rows(const Json& thread, int width) {
    constexpr int indent = 6;
    Rows rows;
    for (const Json& instruction : thread.at("expansion")) {
        const bool is_next = instruction.at("status") == "next";
        const std::string_view if_not_next = instruction.at("status") == "done" ? "  ✓ " : "  · ";
        std::string kind = text_at(instruction, "kind");
        std::string text = text_at(instruction, "text");
        if (kind == "test" && text.starts_with("test ")) text.erase(0, kind.size() + 1);
        kind.front() = static_cast<char>(kind.front() - 'a' + 'A');
        append(rows, wrap({{is_next ? "  » " : if_not_next, Style::good},
                           {kind + " ", instruction.at("shared") ? Style::shared : Style::faint},
                           {text, is_next ? Style::strong : Style::plain}},
                          width, indent));
    }
    return rows;
}

struct Listing {
    Rows rows;
    int focus = 0;
};

Listing listing_of(const Json& thread, const ThreadLook& look, int width) {
    Listing listing;
    int index = 0;
    for (const Json& line : thread.at("lines")) {
        const bool has_cursor = look.cursor == index++;
        const bool is_active = line.value("mark", "") == "active";
        if (line.contains("starts_method")) listing.rows.push_back(divider({}, width));
        const int top = count_of(listing.rows);
        append(listing.rows, code_rows(margin_of(line, look), line.at("tokens"), width,
                                       has_cursor ? std::optional(Style::inverse) : std::nullopt));
        if (is_active && look.is_expanded) append(listing.rows, expansion_rows(thread, width));
        if (has_cursor || (is_active && !look.cursor)) listing.focus = (top + count_of(listing.rows) - 1) / 2;
    }
    if (!look.cursor && thread.at("status") == "ended") listing.focus = count_of(listing.rows);
    return listing;
}

std::string status_of(const Json& thread) {
    if (thread.at("in_critical_section")) return "critical section";
    if (thread.at("status") == "not-started") return "not started";
    if (thread.at("status") != "ready") return text_at(thread, "status");
    if (thread.at("mid_statement")) return "mid-line";
    return thread.at("background") ? "background" : "";
}

}  // namespace

Rows code_rows(Row margin, const Json& tokens, int width, std::optional<Style> style) {
    const int margin_width = width_of(margin);
    int indent = 0;
    bool has_begun = false;
    Row code;
    for (const Json& token : tokens) {
        std::string text = text_at(token, "text");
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

Row variable_row(const Json& variable) {
    const bool has_changed = variable.contains("was") && !variable.at("was").is_null();
    Row row{{text_at(variable, "name"), Style::shared},
            {" = "},
            {text_at(variable, "value"), has_changed ? Style::strong : Style::plain}};
    if (has_changed) row.emplace_back(" (was " + text_at(variable, "was") + ")", Style::faint);
    return row;
}

Row thread_heading(const Json& thread, const ThreadLook& look, int width) {
    const std::string name = std::to_string(look.number + 1) + " " + text_at(thread, "name");
    const bool is_urgent = thread.at("status") == "blocked" || thread.at("in_critical_section");
    const Row status{{" " + status_of(thread), is_urgent ? Style::bad : Style::faint}};
    const Piece label = look.is_current ? Piece("[" + name + "]", Style::inverse) : Piece(" " + name, Style::strong);
    Row row = fitted({label}, width - width_of(status));
    append(row, status);
    return row;
}

Rows thread_facts(const Json& thread, int width) {
    Rows rows;
    if (!thread.at("blocked").is_null()) rows = paragraph(text_at(thread.at("blocked"), "text"), width, Style::bad);
    Rows items;
    for (const Json& pending : thread.at("cache")) {
        append(items.emplace_back(Row{{"cache: ", Style::faint}}), variable_row(pending));
    }
    for (const Json& temporary : thread.at("temporaries")) {
        items.emplace_back(variable_row(temporary)).emplace_back(" (" + text_at(temporary, "of") + ")", Style::faint);
    }
    for (const Json& local : thread.at("locals")) items.push_back(variable_row(local));
    append(rows, flow(items, width));
    return rows;
}

Rows thread_column(const Json& thread, const ThreadLook& look, int width, int height) {
    const Listing listing = listing_of(thread, look, width);
    const Rows facts = at_most(thread_facts(thread, width), std::max(height / 2, height - 1 - count_of(listing.rows)),
                               width, see_all_notice);
    const int room = height - 1 - count_of(facts);
    Rows rows{thread_heading(thread, look, width)};
    append(rows, slice(listing.rows, top_around(listing.focus, count_of(listing.rows), room), room));
    append(rows, facts);
    return rows;
}

int full_height(const Json& thread, const ThreadLook& look, int width) {
    return 1 + count_of(listing_of(thread, look, width).rows) + count_of(thread_facts(thread, width));
}

}  // namespace interleave::terminal
