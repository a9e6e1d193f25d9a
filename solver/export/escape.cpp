// The escaping rules of XML, JSON, DOT and CSV.
#include "solver/export/escape.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "src/io/terminal_text.h"
#include "src/language/unicode.h"

namespace interleave {
namespace {

bool is_plain_ascii(std::string_view text) {
    return std::ranges::all_of(text, [](char byte) { return byte >= ' ' && byte <= '~'; });
}

std::string one_safe_line(std::string_view text) {
    return is_plain_ascii(text) ? std::string(text) : printable(text);
}

std::string replaced(std::string text, std::string_view old, std::string_view with) {
    std::size_t found = text.find(old);
    if (found == std::string::npos) return text;
    std::string result;
    std::size_t start = 0;
    for (; found != std::string::npos; start = found + old.size(), found = text.find(old, start)) {
        result.append(text, start, found - start).append(with);
    }
    return result.append(text, start);
}

std::string xml_line(std::string_view line) {
    constexpr std::string_view replacement = "\uFFFD";
    std::string text =
        replaced(replaced(one_safe_line(line), "\xEF\xBF\xBE", replacement), "\xEF\xBF\xBF", replacement);
    text = replaced(replaced(std::move(text), "&", "&amp;"), "\"", "&quot;");
    return replaced(replaced(std::move(text), "<", "&lt;"), ">", "&gt;");
}

}  // namespace

std::string xml_text(std::string_view text) {
    std::string escaped;
    for (std::size_t end = text.find('\n'); end != std::string_view::npos; end = text.find('\n')) {
        escaped += xml_line(text.substr(0, end)) + '\n';
        text.remove_prefix(end + 1);
    }
    return escaped + xml_line(text);
}

std::string json_string(std::string_view text) {
    if (is_plain_ascii(text) && text.find_first_of("\"\\") == std::string_view::npos)
        return '"' + std::string(text) + '"';
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

// Graphviz reads no string of more than 16 kB, but joins strings with `+`.
std::string dot_string(std::string_view text) {
    constexpr std::size_t piece_bytes = 4000;
    const std::string line = one_safe_line(text);
    std::string quoted = "\"";
    std::size_t piece_start = 0;
    for (const char byte : line) {
        if (quoted.size() - piece_start > piece_bytes && !continues_character(byte)) {
            quoted += "\" + \"";
            piece_start = quoted.size();
        }
        if (byte == '"' || byte == '\\') quoted += '\\';
        quoted += byte;
    }
    return quoted + '"';
}

std::string csv_cell(std::string_view text) {
    const std::string line = printable(text);
    const std::string_view start = without_blanks_around(line).substr(0, 1);
    const bool looks_like_formula = start.find_first_of("=+-@") != std::string_view::npos;
    return (looks_like_formula ? "\"'" : "\"") + replaced(line, "\"", "\"\"") + '"';
}

// Even there, Graphviz gives `\N` and the like a meaning.
std::string dot_label_text(std::string_view text) {
    return replaced(xml_line(text), "\\", "\\\\");
}

}  // namespace interleave
