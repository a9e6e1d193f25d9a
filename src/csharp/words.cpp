// Keywords, identifiers and numbers: the tokens that are made of letters and digits.
#include "src/csharp/words.h"

#include <unordered_map>

#include "src/csharp/literal_text.h"
#include "src/language/unicode.h"
#include "src/language/wording.h"

namespace interleave::csharp {
namespace {

constexpr std::string_view type_keywords =
    "bool byte char decimal double float int long object sbyte short string uint ulong ushort void ";
constexpr std::string_view other_keywords =
    "abstract as base break case catch checked class const continue default delegate do else enum event explicit "
    "extern false finally fixed for foreach goto if implicit in interface internal is lock namespace new null operator "
    "out override params private protected public readonly ref return sealed sizeof stackalloc static struct switch "
    "this throw true try typeof unchecked unsafe using virtual volatile while ";

TokenKind kind_of_word(std::string_view word) {
    static const auto keywords = [] {
        std::unordered_map<std::string_view, TokenKind> table;
        const auto add = [&](std::string_view words, TokenKind kind) {
            for (; !words.empty(); words.remove_prefix(words.find(' ') + 1)) {
                table.emplace(words.substr(0, words.find(' ')), kind);
            }
        };
        add(type_keywords, TokenKind::type_keyword);
        add(other_keywords, TokenKind::keyword);
        return table;
    }();
    if (word.size() < 2 || word[0] < 'a') return TokenKind::identifier;
    const auto found = keywords.find(word);
    return found == keywords.end() ? TokenKind::identifier : found->second;
}

constexpr bool is_ascii_name_character(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || is_decimal_digit(c) || c == '_';
}

// These may be inside a name, and are not part of its spelling.
constexpr bool is_formatting(char32_t code) {
    return code == 0xAD || (code >= 0x200B && code <= 0x200F) || code == 0x2060 || code == 0xFEFF;
}

void append_utf8(std::string& text, char32_t code) {
    constexpr unsigned lead_bits[] = {0, 0xC0, 0xE0, 0xF0};
    int following = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    text += static_cast<char>(lead_bits[following] | (code >> (6 * following)));
    while (following-- > 0) text += static_cast<char>(0x80U | ((code >> (6 * following)) & 0x3FU));
}

// Goes on with a name past its first ASCII characters.
void take_rest_of_name(const Source& source, std::string_view& rest, std::string& name) {
    while (true) {
        std::string_view after = rest;
        char32_t code = first_character(rest).code;
        if (rest.starts_with("\\u") || rest.starts_with("\\U")) {
            code = take_escape(source, after);
        } else {
            after.remove_prefix(first_character(rest).bytes);
        }
        if (is_name_character(code)) {
            append_utf8(name, code);
        } else if (name.empty() || !is_formatting(code)) {
            return;
        }
        rest = after;
    }
}

}  // namespace

Token lex_word(FileSyntax& file, std::uint32_t offset) {
    const std::string_view text = file.source.text();
    Token token{.kind = TokenKind::identifier, .is_escaped = text[offset] == '@'};
    const std::uint32_t begin = offset + (token.is_escaped ? 1 : 0);
    std::uint32_t end = begin;
    while (is_ascii_name_character(text[end])) ++end;
    token.text = text.substr(begin, end - begin);
    if (text[end] == '\\' || static_cast<unsigned char>(text[end]) >= 0x80) {
        std::string name(token.text);
        std::string_view rest = text.substr(end);
        take_rest_of_name(file.source, rest, name);
        end = file.source.span_of(rest).begin;
        token.text = text.substr(begin, end - begin);
        if (name != token.text) {
            token.text = file.texts.emplace_back(std::move(name));
            token.is_escaped = true;
        }
    }
    if (!token.text.empty() && is_decimal_digit(token.text[0])) token.text = {};
    if (!token.is_escaped) token.kind = kind_of_word(token.text);
    token.span = {offset, end};
    return token;
}

Token lex_number(const Source& source, std::uint32_t offset) {
    const std::string_view text = source.text();
    std::uint32_t end = offset;
    bool is_valid = true;
    const auto at = [&](std::string_view characters) { return characters.find(text[end]) != std::string_view::npos; };
    const auto take_digits = [&](std::string_view digits) {
        const std::uint32_t begin = end;
        while (at(digits) || text[end] == '_') ++end;
        is_valid &= end > begin && text[end - 1] != '_';
    };
    constexpr std::string_view decimal = "0123456789";
    const std::string prefix = ascii_lower_case(text.substr(offset, 2));
    const bool is_decimal = prefix != "0x" && prefix != "0b";
    bool is_real = false;
    if (is_decimal) {
        if (text[end] != '.') take_digits(decimal);
        if (text[end] == '.' && is_decimal_digit(text[end + 1])) {
            is_real = true;
            ++end;
            take_digits(decimal);
        }
        if (at("eE")) {
            is_real = true;
            ++end;
            if (at("+-")) ++end;
            take_digits(decimal);
        }
    } else {
        end += 2;
        take_digits(prefix == "0x" ? "0123456789abcdefABCDEF" : "01");
    }
    const std::uint32_t digits_end = end;
    while (is_ascii_name_character(text[end])) ++end;
    const std::string suffix = ascii_lower_case(text.substr(digits_end, end - digits_end));
    is_valid &= suffix.empty() || (is_decimal && (suffix == "f" || suffix == "d" || suffix == "m")) ||
                (!is_real && (suffix == "u" || suffix == "l" || suffix == "ul" || suffix == "lu"));
    const Token token{.kind = TokenKind::number, .span = {offset, end}, .text = text.substr(offset, end - offset)};
    if (!is_valid) throw InputError(source, token.span, in_ticks(token.text) + " is not a number");
    return token;
}

}  // namespace interleave::csharp
