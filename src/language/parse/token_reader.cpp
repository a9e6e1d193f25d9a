// Walks over one section's tokens, builds nodes within the limits, and words syntax errors.
#include "src/language/parse/token_reader.h"

#include <algorithm>

#include "src/language/left_out.h"
#include "src/language/limits.h"
#include "src/language/parse/outline.h"
#include "src/language/unicode.h"
#include "src/language/wording.h"

namespace interleave::language {
namespace {

std::string why_invalid(std::string_view text) {
    if (const auto cause = left_out_symbol(text)) return *cause;
    const char32_t code = first_character(text).code;
    if (is_invisible(code)) return "there is an invisible character here, " + code_point_text(code) + "; delete it";
    if (text == "“" || text == "”") return "this is a typographic quote; write a straight `\"`";
    if (text == "–" || text == "−" || text == "—") return "this is a typographic dash; write a plain `-`";
    return "the character " + in_ticks(text) + (text.size() > 1 ? " (" + code_point_text(code) + ")" : "") +
           " has no meaning here";
}

// An `else if` or an operator of a chain puts what came before, or what comes after, one level deeper.
int height_of(const Node& node) {
    const int count = static_cast<int>(node.children.size());
    int height = 0;
    for (int i = 0; i < count; ++i) {
        int levels_above = 0;
        if (node.is(NodeKind::chain)) levels_above = count - 1 - std::max(i, 1);
        if (node.is(NodeKind::if_chain)) levels_above = i - 1;
        height = std::max(height, node.children[i].height + levels_above);
    }
    return height + 1;
}

}  // namespace

void refuse_foreign_tokens(const Source& source, std::span<const Token> tokens) {
    for (const Token& token : tokens) {
        const Span span = source.span_of(token.text);
        if (token.kind == TokenKind::invalid) throw InputError(source, span, why_invalid(token.text));
        if (token.kind == TokenKind::unclosed_text) {
            throw InputError(source, span, "this text is not closed; it needs a `\"` on the same line");
        }
        if (token.kind == TokenKind::keyword && is_left_out_keyword(token.text)) {
            throw InputError(source, span, left_out_cause(token.text).value_or(""));
        }
    }
}

TokenReader::TokenReader(const Source& source, std::span<const Token> tokens, int& nodes)
    : source_(source), tokens_(tokens), nodes_(nodes) {
    const std::string_view last = tokens.empty() ? std::string_view(source.text()).substr(0, 0) : tokens.back().text;
    end_.text = last.substr(last.size());
}

const Token& TokenReader::peek(std::size_t ahead) const {
    return next_ + ahead < tokens_.size() ? tokens_[next_ + ahead] : end_;
}

std::string_view TokenReader::take() {
    return next_ < tokens_.size() ? tokens_[next_++].text : end_.text;
}

bool TokenReader::accept(std::string_view text) {
    if (!at(text)) return false;
    take();
    return true;
}

void TokenReader::expect(std::string_view text) {
    if (accept(text)) return;
    if (at("=>")) refuse_lambda();
    if (at("switch")) refuse(left_out(Construct::switch_expression));
    blame_first_word();
    const std::uint32_t after = end_of_taken();
    if (at(TokenKind::end) || source_.position(after).line != source_.position(offset()).line) {
        refuse({after, after}, "expected " + in_ticks(text) + " here");
    }
    refuse_as_not(in_ticks(text));
}

std::string_view TokenReader::expect_name(std::string_view role) {
    if (at(TokenKind::keyword)) {
        blame_first_word();
        refuse(in_ticks(peek().text) + " is a keyword, so it can't be " + std::string(role));
    }
    if (!at(TokenKind::name)) refuse_as_not(role);
    return take();
}

bool TokenReader::closes(const Node& opened) {
    if (at(TokenKind::end))
        refuse(opened.word_span, "a `}` is missing: what opens here is still open when its section ends");
    return accept("}");
}

void TokenReader::refuse(const std::string& cause) const {
    refuse(source_.span_of(peek().text), cause);
}

void TokenReader::refuse(Span span, const std::string& cause) const {
    throw InputError(source_, span, cause);
}

void TokenReader::refuse_as_not(std::string_view expected) const {
    blame_first_word();
    if (at(":") && next_ > 0 && next_ == statement_start_ && tokens_[next_ - 1].text == ")")
        refuse("C# has no colon here; put the statements that belong together in braces");
    refuse("expected " + std::string(expected) + ", but " +
           (at(TokenKind::end) ? "nothing follows" : "found " + in_ticks(peek().text)));
}

void TokenReader::refuse_lambda() const {
    blame_first_word();
    refuse(left_out(Construct::lambda));
}

void TokenReader::blame_first_word() const {
    if (statement_start_ + 1 >= tokens_.size() || tokens_[statement_start_].kind != TokenKind::name) return;
    const std::string_view word = tokens_[statement_start_].text;
    const std::string_view second = tokens_[statement_start_ + 1].text;
    const Span span = source_.span_of(word);
    if (const auto cause = left_out_cause(word)) refuse(span, *cause);
    if (second == ":") {
        const bool is_header = find_ignoring_case(EntryKind::header, word) != nullptr;
        refuse(span, is_header ? "the header " + in_ticks(word) + " must come before the first section"
                               : "a section's name and colon stand alone on their line; put the code on the next");
    }
    if (second != "(" && second != "{") return;
    const std::string nearest =
        did_you_mean(word, {"if", "else", "switch", "while", "do", "for", "lock", "try", "finally", "await", "atomic"});
    const bool follows_call = next_ > statement_start_ && tokens_[next_ - 1].text == ")";
    if (!nearest.empty() && !at(TokenKind::end) && (second == "{" || at("{") || !follows_call)) {
        refuse(span, in_ticks(word) + " starts no statement" + nearest);
    }
}

Node TokenReader::open(NodeKind kind) const {
    Node node{.kind = kind, .span = source_.span_of(peek().text)};
    set_word(node, peek().text);
    return node;
}

Node TokenReader::open_around(NodeKind kind, Node first) const {
    Node node = open(kind);
    node.span.begin = first.span.begin;
    node.children.push_back(std::move(first));
    return node;
}

Node TokenReader::close(Node node) {
    node.span.end = end_of_taken();
    node.height = height_of(node);
    if (node.height > limits::depth) {
        refuse(node.span, past_limit("the depth of this chain of operators or `else if`s", limits::depth));
    }
    if (++nodes_ > limits::program_nodes) {
        refuse(node.span, past_limit("the number of statements, operators and operands", limits::program_nodes));
    }
    return node;
}

void TokenReader::set_word(Node& node, std::string_view word) const {
    node.word = word;
    node.word_span = source_.span_of(word);
}

void TokenReader::set_word_from(Node& node, std::uint32_t begin) const {
    set_word(node, source_.slice({begin, end_of_taken()}));
}

std::uint32_t TokenReader::end_of_taken() const {
    return next_ == 0 ? offset() : source_.span_of(tokens_[next_ - 1].text).end;
}

Nested::Nested(const TokenReader& reader, int& depth, std::string_view what) : depth_(depth) {
    if (depth > limits::nesting) reader.refuse(past_limit("the nesting of " + std::string(what), limits::nesting));
    ++depth_;
}

}  // namespace interleave::language
