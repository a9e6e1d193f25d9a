// A stretch of words is cut at its loosest operator, until what is left is all C#.
#include "src/language/parse/formula_parser.h"

#include <algorithm>
#include <string>

#include "src/language/wording.h"

namespace interleave::language {
namespace {

using Words = std::span<const FormulaWord>;

// Loosest first.
enum class Binding : std::uint8_t { implication, conditional, disjunction, conjunction, until, none };

Binding binding_of(const FormulaWord& word) {
    switch (word.connective.value_or(Connective::atom)) {
        case Connective::implication:
        case Connective::equivalence: return Binding::implication;
        case Connective::disjunction: return Binding::disjunction;
        case Connective::conjunction: return Binding::conjunction;
        case Connective::until:
        case Connective::weak_until:
        case Connective::release: return Binding::until;
        default: return word.text == "?" ? Binding::conditional : Binding::none;
    }
}

// SPIN's `/\` and `\/` are two tokens.
bool is_csharp(const FormulaWord& word) {
    return !word.is_logic_only() && word.tokens.size() == 1;
}

class FormulaParser {
public:
    FormulaParser(const Source& source, Words words, Warnings& warnings)
        : source_(source), all_(words), warnings_(warnings) {}

    FormulaSyntax parse() && {
        part(all_, 0);
        return std::move(formula_);
    }

private:
    int part(Words words, int depth) {
        if (depth > limits::nesting) refuse(words, past_limit("the nesting of this formula", limits::nesting));
        const FormulaWord& first = words.front();
        if (first.text == "(" && &all_[first.partner] == &words.back())
            return operand(words.subspan(1, words.size() - 2), words.first(1), "after", depth);
        if (std::ranges::all_of(words, is_csharp)) return add_atom({.value = copy_of(tokens_of(words))}, words);
        if (const std::optional<std::size_t> cut = loosest_operator(words)) return binary(words, *cut, depth);
        if (first.connective) {
            return add({*first.connective, span_of(words), operand(words.subspan(1), words.first(1), "after", depth)});
        }
        if (words.size() == 1) return add_atom(thread_atom(first), words);
        const auto inner = std::ranges::find_if_not(words, is_csharp);
        if (inner != words.begin() && inner->is_prefix()) {
            refuse({inner, 1}, "expected `&&`, `||`, `implies` or `until` before " + in_ticks(inner->text));
        }
        refuse({inner, 1},
               in_ticks(inner->text) +
                   " can't be part of a larger expression; join it with `!`, `&&`, `||`, `implies` or `until`");
    }

    int operand(Words words, Words neighbour, const std::string& side, int depth) {
        if (words.empty()) refuse(neighbour, "expected a condition " + side + " " + in_ticks(neighbour.front().text));
        return part(words, depth + 1);
    }

    // Logics differ in how these group, so none is guessed at.
    [[nodiscard]] std::optional<std::size_t> loosest_operator(Words words) const {
        std::vector<std::size_t> found;
        Binding loosest = Binding::until;
        for (std::size_t at = 0; at < words.size(); at = &all_[words[at].partner] - words.data() + 1) {
            const Binding binding = binding_of(words[at]);
            if (binding < loosest) found.clear();
            loosest = std::min(loosest, binding);
            if (binding == loosest) found.push_back(at);
        }
        if (found.empty()) return std::nullopt;
        const Words last = words.subspan(found.back(), 1);
        if (loosest == Binding::conditional)
            refuse(last, "put parentheses round this `?:`, which can hold only conditions");
        if (loosest == Binding::conjunction || loosest == Binding::disjunction) return found.back();
        const auto start = std::ranges::find_if(words, [](const FormulaWord& word) { return word.text != "!"; });
        const bool follows_prefix = loosest == Binding::until && start->is_prefix();
        if (found.size() > 1 || follows_prefix) {
            refuse(last, "add parentheses to show whether this " + in_ticks(last.front().text) + " or the " +
                             in_ticks(follows_prefix ? start->text : words[found[found.size() - 2]].text) +
                             " before it is the inner one");
        }
        return found.back();
    }

    int binary(Words words, std::size_t cut, int depth) {
        const Words sign = words.subspan(cut, 1);
        const Connective connective = sign.front().connective.value_or(Connective::conjunction);
        const int left = operand(words.first(cut), sign, "before", depth);
        const int right = operand(words.subspan(cut + 1), sign, "after", depth);
        const FormulaPart& before = formula_.parts[left];
        const bool is_bare = words.front().is_prefix() && words[1].text != "(" && is_temporal(before.connective) &&
                             formula_.parts[before.left].connective == Connective::atom;
        const bool seems_inside = std::ranges::none_of(words.subspan(cut), &FormulaWord::is_prefix) ||
                                  (connective == Connective::implication && before.connective == Connective::always);
        if (is_bare && seems_inside) {
            warnings_.add(before.span, in_ticks(words.front().text) + " covers only " +
                                           in_ticks(source_.slice(formula_.parts[before.left].span)) +
                                           "; put parentheses round all that it should cover");
        }
        return add({connective, span_of(words), left, right});
    }

    // A section's name may hold spaces and any character, so it is taken as text.
    AtomSyntax thread_atom(const FormulaWord& word) {
        AtomSyntax atom{.kind = word.atom};
        std::span<const Token> inside = word.tokens.subspan(2, word.tokens.size() - 3);
        const auto last = [&](std::string_view text) {
            return static_cast<std::size_t>(
                std::ranges::find(inside.rbegin(), inside.rend(), text, &Token::text).base() - inside.begin());
        };
        if (atom.kind == AtomKind::at) {
            const std::size_t after_comma = last(",");
            if (after_comma == 0 || after_comma == inside.size())
                refuse({&word, 1}, "`at` takes a thread and the number of a line, as in `at(ONE, 12)`");
            atom.line = copy_of(inside.subspan(after_comma));
            inside = inside.first(after_comma - 1);
        }
        const std::size_t bracket = std::ranges::find(inside, "[", &Token::text) - inside.begin();
        if (bracket == 0) refuse({&word, 1}, in_ticks(word.tokens[0].text) + " needs the name of a thread");
        if (bracket + 2 < inside.size() && inside.back().text == "]") {
            atom.value = copy_of(inside.subspan(bracket + 1, inside.size() - bracket - 2));
            inside = inside.first(bracket);
        }
        atom.section = {inside.front().text.data(), inside.back().text.data() + inside.back().text.size()};
        return atom;
    }

    [[nodiscard]] std::vector<Token> copy_of(std::span<const Token> tokens) const {
        if (tokens.back().text == ";")
            throw InputError(source_, source_.span_of(tokens.back().text), "a formula does not end in `;`");
        return {tokens.begin(), tokens.end()};
    }

    int add_atom(AtomSyntax atom, Words words) {
        formula_.atoms.push_back(std::move(atom));
        return add({Connective::atom, span_of(words), static_cast<int>(formula_.atoms.size()) - 1});
    }

    int add(FormulaPart added) {
        if (is_temporal(added.connective) && ++temporal_operators_ > limits::temporal_operators)
            refuse(all_, past_limit("the number of temporal operators in this formula", limits::temporal_operators));
        if (formula_.parts.size() == limits::formula_parts)
            refuse(all_, past_limit("the number of atoms and operators in this formula", limits::formula_parts));
        formula_.parts.push_back(added);
        return static_cast<int>(formula_.parts.size()) - 1;
    }

    static std::span<const Token> tokens_of(Words words) {
        return {words.front().tokens.data(), words.back().tokens.data() + words.back().tokens.size()};
    }
    [[nodiscard]] Span span_of(Words words) const {
        return {source_.span_of(words.front().text).begin, source_.span_of(words.back().text).end};
    }
    [[noreturn]] void refuse(Words place, const std::string& cause) const {
        throw InputError(source_, span_of(place), cause);
    }

    const Source& source_;
    Words all_;
    Warnings& warnings_;
    FormulaSyntax formula_;
    int temporal_operators_ = 0;
};

}  // namespace

FormulaSyntax parse_formula(const Source& source, const FormulaText& lines, const NameUses& use_of,
                            Warnings& warnings) {
    std::vector<Token> tokens;
    Lexer lexer;
    for (const std::string_view line : lines) lexer.read_line(line, tokens);
    if (const std::optional<std::string_view> comment = lexer.open_comment())
        throw InputError(source, source.span_of(*comment), "this comment is not closed by a `*/`");
    std::erase_if(tokens, [](const Token& token) { return token.kind == TokenKind::comment; });
    const Span start = source.span_of(lines.front());
    if (tokens.empty()) throw InputError(source, start, "a property needs a formula, such as `eventually done`");
    if (tokens.size() > limits::formula_tokens)
        throw InputError(source, start,
                         past_limit("the number of words and signs in this formula", limits::formula_tokens));
    const std::vector<FormulaWord> words = formula_words(source, tokens, use_of);
    return FormulaParser(source, words, warnings).parse();
}

Span span_of_tokens(const Source& source, std::span<const Token> tokens) {
    return {source.span_of(tokens.front().text).begin, source.span_of(tokens.back().text).end};
}

}  // namespace interleave::language
