// Reads UTF-8 text by characters, and makes it safe to show.
#include "src/language/unicode.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <cstdio>

#include "src/language/character_facts.h"

namespace interleave {
namespace {

constexpr char32_t first_past_ascii = 0x80;

// Besides the C0 and C1 sets, those that break a line or turn its direction.
bool disturbs_a_terminal(char32_t code) {
    return (code < ' ' && code != '\t') || (code >= 0x7F && code <= 0x9F) || (code >= 0x2028 && code <= 0x202E) ||
           (code >= 0x2066 && code <= 0x2069);
}

}  // namespace

Character first_character(std::string_view text) {
    const auto byte = static_cast<unsigned char>(text.front());
    return byte < first_past_ascii ? Character{byte} : decode_past_ascii(text);
}

bool is_blank(char32_t code) {
    if (code < first_past_ascii) return code == ' ' || (code >= '\t' && code <= '\r');
    // The spaces and line separators that come with code pasted from a page.
    return code == 0x85 || code == 0x2028 || code == 0x2029 || code == 0xA0 || (code >= 0x2000 && code <= 0x200B) ||
           code == 0x202F || code == 0x3000 || code == 0xFEFF;
}

bool is_name_character(char32_t code) {
    if (code < first_past_ascii) return code == '_' || std::isalnum(static_cast<int>(code)) != 0;
    return !is_blank(code) && facts_of(code).is_letter_mark_or_digit;
}

bool is_invisible(char32_t code) {
    if (code == ' ' || code == '\t' || code == '\n') return false;
    return is_blank(code) || disturbs_a_terminal(code) || facts_of(code).is_ignorable;
}

std::string code_point_text(char32_t code) {
    std::array<char, 16> text{};
    std::snprintf(text.data(), text.size(), "U+%04X", static_cast<unsigned>(code));
    return text.data();
}

int display_width(std::string_view text) {
    int width = 0;
    while (!text.empty()) {
        const Character character = first_character(text);
        width += facts_of(character.code).columns;
        text.remove_prefix(character.bytes);
    }
    return width;
}

std::string_view without_blanks_around(std::string_view text) {
    while (!text.empty() && is_blank(first_character(text).code)) text.remove_prefix(first_character(text).bytes);
    while (!text.empty()) {
        std::size_t last = text.size() - 1;
        while (last > 0 && continues_character(text[last])) --last;
        if (!is_blank(first_character(text.substr(last)).code)) break;
        text = text.substr(0, last);
    }
    return text;
}

std::string ascii_lower_case(std::string_view text) {
    std::string lower(text);
    for (char& c : lower) {
        if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
    }
    return lower;
}

std::string harmless_text(std::string_view text) {
    std::string shown;
    while (!text.empty()) {
        const Character character = first_character(text);
        const bool is_harmless = character.is_valid && !disturbs_a_terminal(character.code);
        shown += is_harmless ? text.substr(0, character.bytes) : "\uFFFD";
        text.remove_prefix(character.bytes);
    }
    return shown;
}

}  // namespace interleave
