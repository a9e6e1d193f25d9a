// Reads UTF-8 text by characters, and makes it safe to show.
#pragma once
#include <cstddef>
#include <string>
#include <string_view>

namespace interleave {

struct Character {
    char32_t code = 0;
    std::size_t bytes = 1;
    bool is_valid = true;
};

// `text` is not empty.
[[nodiscard]] Character first_character(std::string_view text);
[[nodiscard]] bool is_blank(char32_t code);
// A letter of any script, a combining mark, a digit or an underscore.
[[nodiscard]] bool is_name_character(char32_t code);
// It is no plain space, tab or line feed, and yet shows as one or as nothing.
[[nodiscard]] bool is_invisible(char32_t code);
// "U+00AD".
[[nodiscard]] std::string code_point_text(char32_t code);
// Columns on a terminal.
[[nodiscard]] int display_width(std::string_view text);
[[nodiscard]] std::string_view without_blanks_around(std::string_view text);
[[nodiscard]] std::string ascii_lower_case(std::string_view text);
// With a visible stand-in for each bad byte and each control character but the tab.
[[nodiscard]] std::string harmless_text(std::string_view text);

[[nodiscard]] constexpr bool continues_character(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

}  // namespace interleave
