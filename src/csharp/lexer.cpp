// Splits a C# file into tokens.
#include "src/csharp/lexer.h"

#include <utility>

#include "src/csharp/limits.h"
#include "src/csharp/literal_text.h"
#include "src/csharp/preprocessor.h"
#include "src/csharp/words.h"
#include "src/language/unicode.h"
#include "src/language/wording.h"

namespace interleave::csharp {
namespace {

struct StringStyle {
    Quoting quoting = Quoting::regular;
    std::uint32_t quotes = 1;
    std::uint32_t dollars = 0;
    bool spans_lines = false;
    Span opening;
};

// 0 if there is none. A line end follows every character but a line end.
std::uint32_t symbol_length(const char* text) {
    const char second = text[1];
    switch (text[0]) {
        case '(':
        case ')':
        case '[':
        case ']':
        case '{':
        case '}':
        case ',':
        case ';':
        case '~':
        case '>': return 1;
        case '.':
        case ':': return second == text[0] ? 2 : 1;
        case '+':
        case '&':
        case '|': return second == text[0] || second == '=' ? 2 : 1;
        case '-': return second == '-' || second == '=' || second == '>' ? 2 : 1;
        case '*':
        case '/':
        case '%':
        case '^':
        case '!': return second == '=' ? 2 : 1;
        case '=': return second == '=' || second == '>' ? 2 : 1;
        case '?': return second != '?' ? 1 : text[2] == '=' ? 3 : 2;
        case '<': return second == '=' ? 2 : second != '<' ? 1 : text[2] == '=' ? 3 : 2;
        default: return 0;
    }
}

// An unmatched bracket is left for the parser, which knows what was expected.
void link_brackets(std::vector<Token>& tokens) {
    const auto last = static_cast<TokenIndex>(tokens.size() - 1);
    std::vector<Token*> open;
    for (TokenIndex i = 0; i < last; ++i) {
        if (tokens[i].kind != TokenKind::symbol) continue;
        const char symbol = tokens[i].text[0];
        if (symbol == '(' || symbol == '[' || symbol == '{') {
            tokens[i].link = last;
            open.push_back(&tokens[i]);
        } else if (symbol == ')' || symbol == ']' || symbol == '}') {
            while (symbol == '}' && !open.empty() && !open.back()->is("{")) open.pop_back();
            if (open.empty() || open.back()->text[0] != (symbol == ')' ? '(' : symbol == ']' ? '[' : '{')) continue;
            open.back()->link = i + 1;
            open.pop_back();
        }
    }
}

class Lexer {
public:
    Lexer(FileSyntax& file, const Piece& piece)
        : file_(file),
          piece_(piece),
          text_(file.source.text()),
          preprocessor_(file.source, file.symbols),
          at_(piece.span.begin) {}

    Tokens run() {
        if (!piece_.ends_before) tokens_.list.reserve((piece_.span.end - at_) / 5);
        for (std::uint32_t after_token = at_; skip_trivia() && !ends_piece(after_token); after_token = at_) lex_token();
        tokens_.end_offset = at_;
        file_.symbols = preprocessor_.finish();
        const std::uint32_t end = tokens_.list.empty() ? piece_.span.begin : tokens_.list.back().span.end;
        tokens_.list.push_back({.span = {end, end}});
        link_brackets(tokens_.list);
        return std::move(tokens_);
    }

private:
    bool ends_piece(std::uint32_t after_token) {
        if (!piece_.ends_before) return false;
        if (!tokens_.list.empty()) {
            const Token& last = tokens_.list.back();
            open_braces_ += last.is("{") ? 1 : last.is("}") ? -1 : 0;
            if (!last.is_any_of(";}")) return false;
        }
        if (text_.substr(after_token, at_ - after_token).find('\n') == std::string_view::npos) return false;
        return piece_.ends_before(text_.substr(at_, text_.find('\n', at_) - at_), open_braces_ > 0);
    }

    // Returns whether a token follows.
    bool skip_trivia() {
        bool starts_line = at_ == 0;
        while (at_ < piece_.span.end) {
            const char c = text_[at_];
            if (c == ' ' || c == '\t') {
                ++at_;
            } else if (c == '\n') {
                ++at_;
                starts_line = true;
            } else if (c == '/' && text_[at_ + 1] == '/') {
                skip_line_comment();
            } else if (c == '/' && text_[at_ + 1] == '*') {
                const std::size_t end = text_.find("*/", at_ + 2);
                if (end == std::string_view::npos) fail({at_, at_ + 2}, "this comment has no `*/`");
                at_ = static_cast<std::uint32_t>(end + 2);
            } else if (c == '#' && open_holes_ == 0) {
                if (!starts_line) fail({at_, at_ + 1}, "a directive must be the first thing on its line");
                at_ = preprocessor_.obey(at_, !tokens_.list.empty());
            } else if (c > ' ' && c <= '~') {
                return true;
            } else {
                const Character character = first_character(text_.substr(at_));
                constexpr char32_t dos_end_of_file = 0x1A;
                if (!is_blank(character.code) && character.code != dos_end_of_file) return true;
                at_ += static_cast<std::uint32_t>(character.bytes);
            }
        }
        return false;
    }

    void skip_line_comment() {
        const std::uint32_t begin = at_;
        // C# also ends a line at U+0085, U+2028 and U+2029, so what follows one of them is code.
        for (; text_[at_] != '\n'; ++at_) {
            if (text_[at_] != '\xC2' && text_[at_] != '\xE2') continue;
            const char32_t code = first_character(text_.substr(at_)).code;
            if (code == 0x85 || code == 0x2028 || code == 0x2029) break;
        }
        if (text_[begin + 2] == '!') file_.header_comments.push_back({begin + 3, at_});
    }

    void lex_token() {
        const char c = text_[at_];
        const char next = text_[at_ + 1];
        if (is_decimal_digit(c) || (c == '.' && is_decimal_digit(next))) return add(lex_number(file_.source, at_));
        if (const std::uint32_t length = symbol_length(text_.data() + at_)) {
            return add({.kind = TokenKind::symbol, .span = {at_, at_ + length}, .text = text_.substr(at_, length)});
        }
        if (c == '\'') return lex_character();
        if (c == '"' || c == '$' || (c == '@' && (next == '"' || next == '$'))) return lex_string();
        const Token word = lex_word(file_, at_);
        if (!word.text.empty()) return add(word);
        const Character character = first_character(text_.substr(at_));
        const std::string_view shown = text_.substr(at_, character.bytes);
        fail(file_.source.span_of(shown),
             "the character " + (is_invisible(character.code) ? code_point_text(character.code) : in_ticks(shown)) +
                 " has no meaning here");
    }

    void lex_character() {
        const std::uint32_t begin = at_++;
        while (text_[at_] != '\'') {
            if (text_[at_] == '\n') fail({begin, begin + 1}, "this character has no closing quote");
            at_ += text_[at_] == '\\' && text_[at_ + 1] != '\n' ? 2 : 1;
        }
        std::u16string value = literal_value(file_.source, {begin + 1, at_}, Quoting::regular, false);
        if (value.size() != 1) fail({begin, at_ + 1}, "single quotes hold one `char`; a string needs double quotes");
        add_literal(TokenKind::character, {begin, at_ + 1}, std::move(value));
    }

    StringStyle lex_opening() {
        StringStyle style;
        const std::uint32_t begin = at_;
        bool is_verbatim = accept('@');
        while (accept('$')) ++style.dollars;
        is_verbatim = is_verbatim || accept('@');
        const std::uint32_t quotes = run_of('"');
        if (quotes == 0) fail({begin, at_}, "expected a string after this");
        if (is_verbatim) {
            style.quoting = Quoting::verbatim;
            style.spans_lines = true;
        } else if (quotes >= 3) {
            style.quoting = Quoting::raw;
            style.quotes = quotes;
            style.spans_lines = text_[text_.find_first_not_of(" \t", at_ + quotes)] == '\n';
        }
        at_ += style.quotes;
        style.opening = {begin, at_};
        if (style.dollars > 1 && style.quoting != Quoting::raw) fail(style.opening, "only a raw string may have `$$`");
        return style;
    }

    void lex_string() {
        const StringStyle style = lex_opening();
        if (style.dollars > 0) add({.kind = TokenKind::interpolation_start, .span = style.opening});
        const bool is_block = style.quoting == Quoting::raw && style.spans_lines;
        std::vector<Span> pieces;
        std::vector<std::uint32_t> value_indexes;
        while (true) {
            const std::uint32_t begin = at_;
            skip_piece(style);
            const Span piece{begin, at_};
            if (is_block) {
                pieces.push_back(piece);
                value_indexes.push_back(static_cast<std::uint32_t>(tokens_.values.size()));
            }
            add_literal(TokenKind::string, piece,
                        is_block ? u"" : literal_value(file_.source, piece, style.quoting, style.dollars > 0));
            if (text_[at_] == '"') break;
            lex_hole(style);
        }
        if (is_block) {
            std::vector<std::u16string> values = raw_block_values(file_.source, pieces);
            for (std::size_t i = 0; i < values.size(); ++i) tokens_.values[value_indexes[i]] = std::move(values[i]);
        }
        if (style.dollars > 0) return add({.kind = TokenKind::interpolation_end, .span = {at_, at_ + style.quotes}});
        at_ += style.quotes;
        Token& token = tokens_.list.back();
        if ((text_[at_] == 'u' || text_[at_] == 'U') && text_[at_ + 1] == '8') {
            token.kind = TokenKind::utf8_string;
            at_ += 2;
        }
        token.span = {style.opening.begin, at_};
    }

    // Stops at the closing quotes, or at the braces that open a hole.
    void skip_piece(const StringStyle& style) {
        const bool is_raw = style.quoting == Quoting::raw;
        while (true) {
            const char c = string_character(style);
            if (c == '"') {
                if (style.quoting == Quoting::regular) return;
                const std::uint32_t run = run_of(c);
                if (is_raw && run > style.quotes) fail({at_, at_ + run}, "this raw string must open with more quotes");
                if (is_raw && run == style.quotes) return;
                at_ += is_raw ? run : run - run % 2;
                if (!is_raw && run % 2 == 1) return;
            } else if ((c == '{' || c == '}') && style.dollars > 0) {
                const std::uint32_t run = run_of(c);
                const bool has_delimiter = is_raw ? run >= style.dollars : run % 2 == 1;
                if (is_raw && has_delimiter && (c == '}' || run >= 2 * style.dollars)) {
                    fail({at_, at_ + run}, "this raw string needs more `$` to hold so many braces");
                }
                if (has_delimiter && c == '}')
                    fail({at_, at_ + run}, "this `}` closes nothing; for a brace, write `}}`");
                at_ += has_delimiter ? run - style.dollars : run;
                if (has_delimiter) return;
            } else {
                at_ += c == '\\' && style.quoting == Quoting::regular && text_[at_ + 1] != '\n' ? 2 : 1;
            }
        }
    }

    void lex_hole(const StringStyle& style) {
        const Span opening{at_, at_ + style.dollars};
        if (++open_holes_ > max_nesting) fail(opening, past_limit("the nesting of this code", max_nesting));
        const auto fail_unclosed = [&] { fail(opening, "this `{` has no `}`; for a brace, write `{{`"); };
        add({.kind = TokenKind::hole_start, .span = opening});
        for (int depth = 0;;) {
            if (!skip_trivia()) fail_unclosed();
            if (depth <= 0 && (text_[at_] == '}' || text_[at_] == ':')) break;
            if (depth <= 0 && text_[at_] == ';') fail_unclosed();
            lex_token();
            if (tokens_.list.back().is_any_of("([{")) ++depth;
            if (tokens_.list.back().is_any_of(")]}")) --depth;
        }
        const std::uint32_t begin = at_;
        std::u16string format;
        if (accept(':')) {
            while (string_character(style) != '}') {
                const bool is_pair = style.quoting == Quoting::regular
                                         ? text_[at_] == '\\' && text_[at_ + 1] != '\n'
                                         : style.quoting == Quoting::verbatim && text_.substr(at_, 2) == "\"\"";
                if (text_[at_] == '"' && !is_pair && style.quoting != Quoting::raw) fail_unclosed();
                at_ += is_pair ? 2 : 1;
            }
            format = literal_value(file_.source, {begin + 1, at_}, style.quoting, false);
        }
        for (std::uint32_t i = 0; i < style.dollars; ++i) {
            if (!accept('}')) fail(opening, "this hole must close with as many braces as open it");
        }
        add_literal(TokenKind::hole_end, {begin, at_}, std::move(format));
        --open_holes_;
    }

    [[nodiscard]] char string_character(const StringStyle& style) const {
        if (at_ == text_.size() || (text_[at_] == '\n' && !style.spans_lines)) {
            fail(style.opening, "this string has no closing quote");
        }
        return text_[at_];
    }

    [[nodiscard]] std::uint32_t run_of(char c) const {
        return static_cast<std::uint32_t>(text_.find_first_not_of(c, at_)) - at_;
    }

    bool accept(char c) {
        if (text_[at_] != c) return false;
        ++at_;
        return true;
    }

    void add(const Token& token) {
        tokens_.list.push_back(token);
        at_ = token.span.end;
    }

    void add_literal(TokenKind kind, Span span, std::u16string value) {
        add({.kind = kind, .span = span, .link = static_cast<std::uint32_t>(tokens_.values.size())});
        tokens_.values.push_back(std::move(value));
    }

    [[noreturn]] void fail(Span span, std::string cause) const {
        throw InputError(file_.source, span, std::move(cause));
    }

    FileSyntax& file_;
    const Piece& piece_;
    std::string_view text_;  // ends in a line end
    Preprocessor preprocessor_;
    Tokens tokens_;
    std::uint32_t at_ = 0;
    int open_holes_ = 0;
    int open_braces_ = 0;
};

}  // namespace

Tokens lex(FileSyntax& file, const Piece& piece) {
    return Lexer(file, piece).run();
}

}  // namespace interleave::csharp
