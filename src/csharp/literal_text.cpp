// What the text between the quotes of a literal stands for.
#include "src/csharp/literal_text.h"

#include <algorithm>
#include <charconv>

#include "src/language/unicode.h"
#include "src/language/utf16.h"

namespace interleave::csharp {
namespace {

std::string_view text_at(const Source& source, Span span) {
    return std::string_view(source.text()).substr(span.begin, span.end - span.begin);
}

}  // namespace

char32_t take_escape(const Source& source, std::string_view& text) {
    constexpr std::string_view letters = "'\"\\0abefnrtv";
    constexpr std::string_view meanings("'\"\\\0\a\b\x1B\f\n\r\t\v", letters.size());
    const Span place = source.span_of(text.substr(0, 2));
    const char letter = text.size() > 1 ? text[1] : ' ';
    text.remove_prefix(place.end - place.begin);
    if (const std::size_t index = letters.find(letter); index != std::string_view::npos) {
        return static_cast<char32_t>(meanings[index]);
    }
    if (letter != 'x' && letter != 'u' && letter != 'U') {
        throw InputError(source, place, "this is not an escape sequence; for a backslash, write `\\\\`");
    }
    const std::size_t most = letter == 'U' ? 8 : 4;
    std::uint32_t code = 0;
    const char* end = std::from_chars(text.data(), text.data() + std::min(most, text.size()), code, 16).ptr;
    const auto digits = static_cast<std::size_t>(end - text.data());
    if (digits < (letter == 'x' ? 1 : most)) {
        throw InputError(source, place, "this escape sequence has too few hexadecimal digits");
    }
    if (code > 0x10FFFF) throw InputError(source, place, "this escape sequence is past the end of Unicode");
    text.remove_prefix(digits);
    return code;
}

std::u16string literal_value(const Source& source, Span span, Quoting quoting, bool has_holes) {
    std::u16string value;
    value.reserve(span.end - span.begin);
    for (std::string_view text = text_at(source, span); !text.empty();) {
        if (text[0] == '\\' && quoting == Quoting::regular) {
            append_utf16(value, take_escape(source, text));
            continue;
        }
        const bool may_be_doubled =
            quoting != Quoting::raw &&
            (text[0] == '"' ? quoting == Quoting::verbatim : has_holes && (text[0] == '{' || text[0] == '}'));
        if (may_be_doubled && text.size() > 1 && text[1] == text[0]) text.remove_prefix(1);
        const Character character = first_character(text);
        append_utf16(value, character.code);
        text.remove_prefix(character.bytes);
    }
    return value;
}

std::vector<std::u16string> raw_block_values(const Source& source, const std::vector<Span>& pieces) {
    const std::string_view last = text_at(source, pieces.back());
    const std::size_t last_break = last.rfind('\n');
    const std::string_view indentation = last.substr(last_break + 1);
    const Span closing{pieces.back().end, pieces.back().end + 1};
    if (last_break == std::string_view::npos || !without_blanks_around(indentation).empty()) {
        throw InputError(source, closing,
                         "the quotes that close a raw string of several lines need a line of their own");
    }
    std::vector<std::u16string> values;
    for (const Span& piece : pieces) {
        const bool is_first = &piece == &pieces.front();
        const bool is_last = &piece == &pieces.back();
        std::string_view text = is_last ? last.substr(0, last_break) : text_at(source, piece);
        if (is_first) {
            if (text.find('\n') == std::string_view::npos) {
                throw InputError(source, closing, "a raw string of several lines needs a line between its quotes");
            }
            text.remove_prefix(text.find('\n') + 1);
        }
        std::u16string& value = values.emplace_back();
        for (bool starts_line = is_first;; starts_line = true) {
            const std::size_t line_end = text.find('\n');
            std::string_view line = text.substr(0, line_end);
            if (starts_line) {
                const bool meets_hole = line_end == std::string_view::npos && !is_last;
                if (!line.starts_with(indentation) && (meets_hole || !indentation.starts_with(line))) {
                    throw InputError(
                        source, source.span_of(line),
                        "this line must start with the same white space as the raw string's closing quotes");
                }
                line.remove_prefix(std::min(line.size(), indentation.size()));
            }
            value += literal_value(source, source.span_of(line), Quoting::raw, false);
            if (line_end == std::string_view::npos) break;
            value += u'\n';
            text.remove_prefix(line_end + 1);
        }
    }
    return values;
}

}  // namespace interleave::csharp
