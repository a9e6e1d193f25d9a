// Cuts lines of code into tokens.
#include "src/language/parse/lexer.h"

#include <algorithm>
#include <array>
#include <string>

#include "src/language/catalog.h"
#include "src/language/left_out.h"
#include "src/language/unicode.h"

namespace interleave::language {
namespace {

// Longest first.
constexpr auto compound_punctuation =
    std::to_array<std::string_view>({">>>=", ">>>", "<<=", ">>=", "<<", ">>", "<=", ">=", "==", "!=", "&&", "||",
                                     "++",   "--",  "+=",  "-=",  "*=", "/=", "%=", "&=", "|=", "^=", "=>"});
constexpr std::string_view single_punctuation = "+-*/%&|^~!<>=?:;,.(){}[]";

bool has_digit_at(std::string_view text, std::size_t at) {
    return at < text.size() && text[at] >= '0' && text[at] <= '9';
}

std::size_t end_of_word(std::string_view text, std::size_t from) {
    while (from < text.size()) {
        const Character character = first_character(text.substr(from));
        if (!is_name_character(character.code)) break;
        from += character.bytes;
    }
    return from;
}

Token read_number(std::string_view rest) {
    std::size_t end = end_of_word(rest, 0);
    if (rest.starts_with("0x") || rest.starts_with("0X")) return {TokenKind::number, rest.substr(0, end)};
    if (has_digit_at(rest, end + 1) && rest[end] == '.') end = end_of_word(rest, end + 1);
    const bool has_signed_exponent = has_digit_at(rest, end + 1) && (rest[end] == '-' || rest[end] == '+') &&
                                     (rest[end - 1] == 'e' || rest[end - 1] == 'E');
    return {TokenKind::number, rest.substr(0, has_signed_exponent ? end_of_word(rest, end + 1) : end)};
}

bool is_reserved_word(std::string_view word) {
    if (word == "true" || word == "false" || word == "object" || is_left_out_keyword(word)) return true;
    if (word == "var" || word == "atomic") return false;
    const CatalogEntry* entry = find_entry("", word);
    return entry != nullptr && (entry->kind == EntryKind::keyword || entry->kind == EntryKind::type);
}

Token read_word(std::string_view rest) {
    constexpr std::string_view hyphenated = "null-instruction";
    if (rest.starts_with(hyphenated)) return {TokenKind::keyword, rest.substr(0, hyphenated.size())};
    const std::string_view word = rest.substr(0, end_of_word(rest, 0));
    return {is_reserved_word(word) ? TokenKind::keyword : TokenKind::name, word};
}

bool separates_lines(char32_t code) {
    return code == 0x85 || code == 0x2028 || code == 0x2029;
}

bool has_no_width(char32_t blank) {
    return blank == 0x200B || blank == 0xFEFF;
}

// A blank of no width hides that it cuts a name or an operator in two.
bool splits_a_token(const Token& before, std::string_view rest) {
    const Character blank = first_character(rest);
    const bool touches = before.text.data() + before.text.size() == rest.data();
    if (!touches || !has_no_width(blank.code) || rest.size() == blank.bytes) return false;
    const std::string_view after = rest.substr(blank.bytes);
    if (before.kind == TokenKind::punctuation) {
        const std::string joined = std::string(before.text) + after.front();
        return std::ranges::count(compound_punctuation, joined) > 0 || joined == "//" || joined == "/*";
    }
    const bool is_word =
        before.kind == TokenKind::name || before.kind == TokenKind::keyword || before.kind == TokenKind::number;
    return is_word && is_name_character(first_character(after).code);
}

}  // namespace

std::size_t end_of_hidden_line(std::string_view text) {
    std::size_t end = 0;
    while (end < text.size()) {
        const Character character = first_character(text.substr(end));
        if (separates_lines(character.code)) break;
        end += character.bytes;
    }
    return end;
}

void Lexer::read_line(std::string_view line, std::vector<Token>& tokens) {
    const std::string_view whole = line;
    while (!line.empty()) {
        const Character first = first_character(line);
        if (is_blank(first.code)) {
            if (!open_comment_ && !tokens.empty() && splits_a_token(tokens.back(), line))
                tokens.push_back({TokenKind::invalid, line.substr(0, first.bytes)});
            line.remove_prefix(first.bytes);
            continue;
        }
        tokens.push_back(read_token(line));
        line.remove_prefix(tokens.back().text.size());
    }
    if (!holes_.empty()) tokens.push_back({TokenKind::unclosed_text, whole.substr(whole.size())});
    holes_.clear();
}

Token Lexer::read_token(std::string_view rest) {
    if (open_comment_) return read_block_comment(rest, 0);
    if (rest.starts_with("//")) return {TokenKind::comment, rest.substr(0, end_of_hidden_line(rest))};
    if (rest.starts_with("/*")) {
        open_comment_ = rest.substr(0, 2);
        return read_block_comment(rest, 2);
    }
    const bool ends_hole = rest[0] == '}' && !holes_.empty() && holes_.back() == 0;
    if (rest[0] == '"' || rest.starts_with("$\"") || ends_hole) return read_text(rest);
    if (has_digit_at(rest, rest[0] == '.' ? 1 : 0)) return read_number(rest);
    if (is_name_character(first_character(rest).code)) return read_word(rest);
    return read_punctuation(rest);
}

Token Lexer::read_block_comment(std::string_view rest, std::size_t from) {
    const std::size_t close = rest.find("*/", from);
    if (close == std::string_view::npos) return {TokenKind::comment, rest};
    open_comment_.reset();
    return {TokenKind::comment, rest.substr(0, close + 2)};
}

Token Lexer::read_text(std::string_view rest) {
    const bool follows_hole = rest[0] == '}';
    const bool has_holes = rest[0] != '"';
    if (follows_hole) holes_.pop_back();
    for (std::size_t i = rest[0] == '$' ? 2 : 1; i < rest.size(); ++i) {
        if (rest[i] == '\\' || (has_holes && rest.substr(i).starts_with("{{"))) {
            ++i;
        } else if (rest[i] == '"') {
            return {follows_hole ? TokenKind::text_tail : TokenKind::text, rest.substr(0, i + 1)};
        } else if (has_holes && rest[i] == '{') {
            holes_.push_back(0);
            return {follows_hole ? TokenKind::text_middle : TokenKind::text_head, rest.substr(0, i + 1)};
        }
    }
    return {TokenKind::unclosed_text, rest};
}

Token Lexer::read_punctuation(std::string_view rest) {
    if (single_punctuation.find(rest[0]) == std::string_view::npos) {
        return {TokenKind::invalid, rest.substr(0, first_character(rest).bytes)};
    }
    if (rest.starts_with("??") || rest.starts_with("->")) return {TokenKind::invalid, rest.substr(0, 2)};
    for (const std::string_view spelling : compound_punctuation) {
        if (spelling[0] == rest[0] && rest.starts_with(spelling)) {
            return {TokenKind::punctuation, rest.substr(0, spelling.size())};
        }
    }
    if (!holes_.empty() && rest[0] == '{') ++holes_.back();
    if (!holes_.empty() && rest[0] == '}') --holes_.back();
    return {TokenKind::punctuation, rest.substr(0, 1)};
}

}  // namespace interleave::language
