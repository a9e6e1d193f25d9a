// Reads the single words of options and puzzle headers.
#include "src/ctf/words.h"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <string>

#include "src/language/source.h"

namespace interleave::ctf {

bool is_word(std::string_view text, std::string_view word) {
    return std::ranges::equal(text, word,
                              [](unsigned char a, unsigned char b) { return std::tolower(a) == std::tolower(b); });
}

int read_count(std::string_view text, std::string_view meaning, int most) {
    int count = 0;
    const char* const stop = std::from_chars(text.data(), text.data() + text.size(), count).ptr;
    if (stop != text.data() + text.size() || count < 1 || count > most) {
        throw InputError(std::string(meaning) + " must be a whole number from 1 to " + std::to_string(most) +
                         ", not '" + std::string(text) + "'");
    }
    return count;
}

}  // namespace interleave::ctf
