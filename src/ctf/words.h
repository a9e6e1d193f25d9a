// Reads the single words of options and puzzle headers.
#pragma once
#include <string_view>

namespace interleave::ctf {

// Ignores the case of ASCII letters.
[[nodiscard]] bool is_word(std::string_view text, std::string_view word);

// A whole number from 1 to `most`. Throws InputError, which names it by its `meaning`.
[[nodiscard]] int read_count(std::string_view text, std::string_view meaning, int most);

}  // namespace interleave::ctf
