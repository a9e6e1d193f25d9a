#include "src/language/utf16.h"

#include "src/language/unicode.h"

namespace interleave {

void append_utf16(std::u16string& units, char32_t code) {
    if (code < 0x10000) {
        units += static_cast<char16_t>(code);
        return;
    }
    units += static_cast<char16_t>(0xD800 + ((code - 0x10000) >> 10));
    units += static_cast<char16_t>(0xDC00 + (code & 0x3FF));
}

std::u16string utf16_of(std::string_view utf8) {
    std::u16string units;
    while (!utf8.empty()) {
        const Character character = first_character(utf8);
        append_utf16(units, character.code);
        utf8.remove_prefix(character.bytes);
    }
    return units;
}

}  // namespace interleave
