#include "src/language/parse/formula_words.h"

#include <algorithm>
#include <array>
#include <string>

#include "src/language/catalog.h"
#include "src/language/headers.h"
#include "src/language/parse/token_reader.h"
#include "src/language/unicode.h"
#include "src/language/wording.h"

namespace interleave::language {
namespace {

// A space stands between two of the lexer's tokens.
constexpr auto prefix_spellings = std::to_array<Spelling<Connective>>({{"always", Connective::always},
                                                                       {"[ ]", Connective::always},
                                                                       {"eventually", Connective::eventually},
                                                                       {"< >", Connective::eventually},
                                                                       {"!", Connective::negation}});
constexpr auto infix_spellings = std::to_array<Spelling<Connective>>({{"&&", Connective::conjunction},
                                                                      {"||", Connective::disjunction},
                                                                      {"/ \\", Connective::conjunction},
                                                                      {"\\ /", Connective::disjunction},
                                                                      {"implies", Connective::implication},
                                                                      {"->", Connective::implication},
                                                                      {"equivalent", Connective::equivalence},
                                                                      {"< ->", Connective::equivalence},
                                                                      {"until", Connective::until},
                                                                      {"stronguntil", Connective::until},
                                                                      {"u", Connective::until},
                                                                      {"weakuntil", Connective::weak_until},
                                                                      {"w", Connective::weak_until},
                                                                      {"release", Connective::release},
                                                                      {"v", Connective::release}});

AtomKind atom_named(std::string_view name) {
    if (name == "ended") return AtomKind::ended;
    if (name == "critical") return AtomKind::critical;
    return name == "at" ? AtomKind::at : AtomKind::condition;
}

class WordReader {
public:
    WordReader(const Source& source, std::span<const Token> tokens, const NameUses& use_of)
        : source_(source), rest_(tokens), use_of_(use_of) {}

    std::vector<FormulaWord> read() && {
        while (!rest_.empty()) {
            const bool is_member = !words_.empty() && words_.back().text == ".";
            if (is_member || !(follows_operand_ ? take_operator(infix_spellings) : take_start())) take_code(is_member);
        }
        if (!open_.empty())
            refuse(words_[open_.back()].text, "this " + in_ticks(words_[open_.back()].text) + " is not closed");
        return std::move(words_);
    }

private:
    [[nodiscard]] std::string_view ahead(std::size_t count) const {
        return count < rest_.size() ? rest_[count].text : "";
    }

    [[nodiscard]] bool operand_follows() const {
        if (rest_.size() < 2) return false;
        if (rest_[1].kind == TokenKind::name) {
            const bool is_infix =
                std::ranges::count(infix_spellings, ascii_lower_case(ahead(1)), &Spelling<Connective>::name) > 0;
            return !is_infix || use_of_(ahead(1)) != NameUse::none;
        }
        return rest_[1].kind == TokenKind::number || rest_[1].kind == TokenKind::keyword || ahead(1) == "(" ||
               ahead(1) == "!" || (ahead(1) == "[" && ahead(2) == "]") || (ahead(1) == "<" && ahead(2) == ">");
    }

    FormulaWord& take(std::size_t count) {
        const std::string_view last = ahead(count - 1);
        words_.push_back({.text = {ahead(0).data(), last.data() + last.size()},
                          .tokens = rest_.first(count),
                          .partner = words_.size()});
        rest_ = rest_.subspan(count);
        return words_.back();
    }

    bool take_operator(std::span<const Spelling<Connective>> spellings) {
        const std::string one = ascii_lower_case(ahead(0));
        const std::string two = one + " " + std::string(ahead(1));
        for (const auto& [name, connective] : spellings) {
            if (name != one && name != two) continue;
            take(name == one ? 1 : 2).connective = connective;
            follows_operand_ = false;
            return true;
        }
        return false;
    }

    // Where an operand starts.
    bool take_start() {
        const NameUse use = use_of_(ahead(0));
        if (use == NameUse::method && ahead(1) == "(") return false;
        if ((use == NameUse::none || operand_follows()) && take_operator(prefix_spellings)) return true;
        const AtomKind atom = atom_named(ascii_lower_case(ahead(0)));
        if (atom == AtomKind::condition || ahead(1) != "(") return false;
        std::size_t count = 2;
        for (int depth = 1; depth > 0; ++count) {
            if (count == rest_.size()) refuse(ahead(1), "this `(` is not closed");
            depth += (ahead(count) == "(" ? 1 : 0) - (ahead(count) == ")" ? 1 : 0);
        }
        take(count).atom = atom;
        follows_operand_ = true;
        return true;
    }

    void take_code(bool is_member) {
        const Token& token = rest_.front();
        if (token.text == "=>" && !is_in_a_call()) refuse(token.text, "an implication is written `implies` or `->`");
        if (token.text == "->") refuse(token.text, "expected a condition before `->`");
        if (token.kind != TokenKind::keyword && token.text != "??" && token.text != "'")
            refuse_foreign_tokens(source_, rest_.first(1));
        if (!is_member && token.kind == TokenKind::name && use_of_(token.text) == NameUse::none) refuse_slip();
        if (token.text == "(" || token.text == "[") open_.push_back(words_.size());
        const bool closes = token.text == ")" || token.text == "]";
        if (closes) {
            if (open_.empty() || (words_[open_.back()].text == "(") != (token.text == ")"))
                refuse(token.text, "this " + in_ticks(token.text) + " closes nothing");
            words_[open_.back()].partner = words_.size();
            open_.pop_back();
        }
        follows_operand_ = closes || token.kind != TokenKind::punctuation;
        take(1);
    }

    [[nodiscard]] bool is_in_a_call() const {
        return std::ranges::any_of(open_, [&](std::size_t open) {
            return open > 0 && !words_[open - 1].connective && words_[open - 1].tokens[0].kind == TokenKind::name;
        });
    }

    // The next token is a name that the level does not declare.
    void refuse_slip() const {
        const std::string_view word = ahead(0);
        if (!operand_follows()) return;
        if (word == "X" || ascii_lower_case(word) == "next")
            refuse(word, "a formula has no \"next\", so that the number of steps in a statement never matters");
        if (word == "G" || word == "F")
            refuse(word, word == "G" ? "write `always` or `[]`" : "write `eventually` or `<>`");
        if (word == "until" || word == "implies") refuse(word, "expected a condition before " + in_ticks(word));
        const std::string nearest =
            did_you_mean(word, {"always", "eventually", "until", "implies", "ended", "critical"});
        if (!nearest.empty() && find_entry("", word) == nullptr)
            refuse(word, in_ticks(word) + " is no word of a formula" + nearest);
    }

    [[noreturn]] void refuse(std::string_view place, const std::string& cause) const {
        throw InputError(source_, source_.span_of(place), cause);
    }

    const Source& source_;
    std::span<const Token> rest_;
    const NameUses& use_of_;
    std::vector<FormulaWord> words_;
    std::vector<std::size_t> open_;
    bool follows_operand_ = false;
};

}  // namespace

std::vector<FormulaWord> formula_words(const Source& source, std::span<const Token> tokens, const NameUses& use_of) {
    return WordReader(source, tokens, use_of).read();
}

}  // namespace interleave::language
