// Text for a terminal: cells, lines and figures.
#include "src/io/terminal_text.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "src/language/unicode.h"

namespace interleave {
namespace {

// How many bytes of the text fit the width.
std::size_t fitting_bytes(std::string_view text, std::size_t width) {
    std::size_t bytes = 0;
    while (bytes < text.size()) {
        const std::string_view next = text.substr(bytes, first_character(text.substr(bytes)).bytes);
        if (cell_count(next) > width) break;
        width -= cell_count(next);
        bytes += next.size();
    }
    return bytes;
}

std::size_t last_break_beside_a_name(std::string_view text, std::size_t end) {
    std::size_t last = end;
    bool follows_name = false;
    for (std::size_t at = 0; at <= end; at += first_character(text.substr(at)).bytes) {
        const bool is_in_name = is_name_character(first_character(text.substr(at)).code);
        if (at > 0 && !(follows_name && is_in_name)) last = at;
        follows_name = is_in_name;
    }
    return last;
}

std::string with_unit(double number, int decimals, std::string_view unit) {
    return fmt::format("{:.{}f} {}", number, decimals, unit);
}

}  // namespace

std::string printable(std::string_view text) {
    std::string line(text);
    std::ranges::replace_if(line, [](char byte) { return byte == '\t' || byte == '\n'; }, ' ');
    return harmless_text(line);
}

std::size_t cell_count(std::string_view text) {
    return static_cast<std::size_t>(display_width(text));
}

std::string clipped(std::string_view text, std::size_t width) {
    if (fitting_bytes(text, width) == text.size()) return std::string(text);
    return width == 0 ? "" : std::string(text.substr(0, fitting_bytes(text, width - 1))) + "…";
}

std::string padded(std::string_view text, std::size_t width) {
    // fmt would count a combining mark as a cell, so it pads nothing but an empty string.
    return fmt::format("{}{:{}}", text, "", width - std::min(width, cell_count(text)));
}

std::size_t longest_name(std::string_view text) {
    std::size_t longest = 0;
    for (std::size_t cells = 0; !text.empty(); longest = std::max(longest, cells)) {
        const Character next = first_character(text);
        cells = is_name_character(next.code) ? cells + cell_count(text.substr(0, next.bytes)) : 0;
        text.remove_prefix(next.bytes);
    }
    return longest;
}

std::vector<std::string> wrapped(std::string_view text, std::size_t width) {
    std::vector<std::string> lines;
    while (!text.empty()) {
        std::size_t end = std::max(fitting_bytes(text, width), first_character(text).bytes);
        if (end < text.size()) {
            const std::size_t space = text.substr(0, end + 1).rfind(' ');
            end = space != std::string_view::npos && space > 0 ? space : last_break_beside_a_name(text, end);
        }
        lines.emplace_back(text.substr(0, end));
        text.remove_prefix(std::min(text.find_first_not_of(' ', end), text.size()));
    }
    return lines;
}

std::string list_or_none(const std::vector<std::string>& names) {
    std::string text;
    for (const std::string& name : names) text += (text.empty() ? "" : ", ") + name;
    return names.empty() ? "none" : text;
}

std::string grouped(std::uint64_t number) {
    return fmt::format("{}", fmt::group_digits(number));
}

std::string counted(std::uint64_t number, std::string_view one, std::string_view many) {
    const std::string plural = many.empty() ? std::string(one) + 's' : std::string(many);
    return grouped(number) + ' ' + (number == 1 ? std::string(one) : plural);
}

std::string size_text(std::uint64_t bytes) {
    constexpr std::array<std::string_view, 5> units = {"B", "KiB", "MiB", "GiB", "TiB"};
    auto size = static_cast<double>(bytes);
    std::size_t unit = 0;
    for (; size >= 1024 && unit + 1 < units.size(); ++unit) size /= 1024;
    return with_unit(size, unit == 0 ? 0 : 1, units[unit]);
}

std::string duration_text(double seconds) {
    return seconds < 1 ? with_unit(seconds * 1000, seconds < 0.01 ? 1 : 0, "ms") : with_unit(seconds, 1, "s");
}

}  // namespace interleave
