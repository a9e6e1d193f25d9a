// Finds the lines before the first section that are not what they seem.
#include "src/language/parse/header_slips.h"

#include "src/language/left_out.h"
#include "src/language/parse/outline.h"
#include "src/language/unicode.h"
#include "src/language/wording.h"

namespace interleave::language {
namespace {

std::string nearest_key(std::string_view typo) {
    static const Names keys = [] {
        Names names;
        for (const CatalogEntry& entry : catalog()) {
            if (entry.kind == EntryKind::header) names.push_back(entry.name);
        }
        return names;
    }();
    return did_you_mean(typo, keys);
}

std::string why_no_header(const HeaderLine& line) {
    if (line.key.starts_with('#')) return "a comment starts with `//`, not `#`";
    if (!line.has_colon) {
        return left_out_at_top(line.key).value_or(
            "expected a header such as `Title: ...`, or a section such as `GLOBAL:`; code goes in a section, and a "
            "line that carries on a header is indented");
    }
    const std::string nearest = nearest_key(line.key);
    return "unknown header " + in_ticks(line.key) +
           (nearest.empty() ? "; if it is meant as a section, put its code on the next line" : nearest);
}

// Prose is full of words before colons, so a misspelt key counts only before a value of one word.
bool looks_like_a_header(std::string_view text) {
    const HeaderLine line = header_in(text);
    if (!line.has_colon) return false;
    if (line.entry != nullptr) return true;
    return !line.value[0].empty() && line.value[0].find(' ') == std::string_view::npos &&
           !nearest_key(line.key).empty();
}

bool looks_like_a_section(std::string_view text, std::string_view next) {
    const bool is_one_word = text.find(' ') == std::string_view::npos;
    return is_one_word && text.ends_with(':') && (next.ends_with(';') || next.ends_with('{') || next.ends_with('}'));
}

void warn_of_hidden_lines(const Source& source, const HeaderLine& header, std::string_view piece, Warnings& warnings) {
    const std::size_t end = end_of_hidden_line(piece);
    if (piece.find(':', end) == std::string_view::npos) return;
    const Character separator = first_character(piece.substr(end));
    const Span span = source.span_of(piece.substr(end, separator.bytes));
    warnings.add(span,
                 "the invisible character " + code_point_text(separator.code) +
                     " ends no line here, so what follows it is part of " + in_ticks(header.key) +
                     "; replace it with a line break",
                 {0, source.span_of(piece).end});
}

}  // namespace

void refuse_stray_lines(const Source& source, std::span<const HeaderLine> headers) {
    for (const HeaderLine& line : headers) {
        if (line.entry == nullptr) throw InputError(source, source.span_of(line.key), why_no_header(line));
    }
}

void warn_of_swallowed_lines(const Source& source, std::span<const HeaderLine> headers, Warnings& warnings) {
    for (const HeaderLine& header : headers) {
        if (!header.holds_prose()) continue;
        const std::vector<std::string_view>& pieces = header.value;
        for (std::size_t i = 0; i < pieces.size(); ++i) {
            warn_of_hidden_lines(source, header, pieces[i], warnings);
            if (i == 0) continue;
            const bool is_header = looks_like_a_header(pieces[i]);
            if (!is_header && !(i + 1 < pieces.size() && looks_like_a_section(pieces[i], pieces[i + 1]))) continue;
            const Span span = source.span_of(pieces[i]);
            warnings.add(span,
                         in_ticks(pieces[i]) + " is indented, so it is part of the text of " + in_ticks(header.key) +
                             "; if it is meant as a " + (is_header ? "header" : "section") +
                             ", remove the space before it",
                         {span.begin, source.span_of(pieces.back()).end});
        }
    }
}

}  // namespace interleave::language
