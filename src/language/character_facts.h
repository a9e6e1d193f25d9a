// What Unicode says of a character. Every answer is utf8proc's.
#pragma once
#include <string_view>

#include "src/language/unicode.h"

namespace interleave {

struct CharacterFacts {
    int columns = 0;
    bool is_letter_mark_or_digit = false;
    bool is_ignorable = false;
};

[[nodiscard]] CharacterFacts facts_of(char32_t code);
[[nodiscard]] Character decode_past_ascii(std::string_view text);

}  // namespace interleave
