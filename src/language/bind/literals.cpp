// Gives numbers and pieces of text their values.
#include "src/language/bind/literals.h"

#include <bit>
#include <charconv>
#include <cmath>
#include <limits>
#include <locale>
#include <sstream>

#include "src/language/left_out.h"
#include "src/language/unicode.h"
#include "src/language/wording.h"

namespace interleave::language {
namespace {

Expr real_literal(const Typing& typing, const Node& node, std::string digits) {
    if (digits.ends_with('f') || digits.ends_with('m')) {
        typing.refuse(node.span, left_out(Construct::narrow_real));
    }
    if (digits.ends_with('d')) digits.pop_back();
    // Not every standard library that we build on has from_chars for doubles.
    std::istringstream stream(digits);
    stream.imbue(std::locale::classic());
    double number = 0;
    if (!(stream >> number) || !stream.eof() || !std::isfinite(number)) {
        typing.refuse(node.span, in_ticks(node.word) + " is no number that a `double` can hold");
    }
    return literal_of(Type::of(TypeKind::float64), std::bit_cast<Value>(number), node.span);
}

}  // namespace

Expr number_literal(const Typing& typing, const Node& node, bool is_negated) {
    std::string spelt = ascii_lower_case(node.word);
    std::erase(spelt, '_');
    std::string_view digits = spelt;
    int base = 10;
    if (digits.starts_with("0x") || digits.starts_with("0b")) {
        base = digits[1] == 'x' ? 16 : 2;
        digits.remove_prefix(2);
    } else if (digits.find_first_of(".edfm") != std::string_view::npos) {
        return real_literal(typing, node, spelt);
    }
    if (digits.ends_with('u') || digits.ends_with("ul")) {
        typing.refuse(node.span, left_out(Construct::unsigned_number));
    }
    const bool says_long = digits.ends_with('l');
    if (says_long) digits.remove_suffix(1);
    std::uint64_t size = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), size, base);
    if (error == std::errc::invalid_argument || end != digits.data() + digits.size()) {
        typing.refuse(node.span, in_ticks(node.word) + " is no number, and a name can't start with a digit");
    }
    const auto fits = [&](std::uint64_t greatest) { return size <= greatest + (is_negated ? 1 : 0); };
    if (error != std::errc() || !fits(std::numeric_limits<std::int64_t>::max())) {
        typing.refuse(node.span, in_ticks(node.word) + " is too large even for a `long`");
    }
    Type type = long_type;
    if (!says_long && size <= std::numeric_limits<std::uint32_t>::max()) {
        type = fits(std::numeric_limits<std::int32_t>::max()) ? int_type : typing.uint_type();
    }
    return literal_of(type, convert(TypeKind::int64, type.kind(), static_cast<Value>(size)), node.span);
}

Expr text_literal(const Typing& typing, const Node& node) {
    constexpr std::string_view escapes = "\\\"'nrt";
    constexpr std::string_view escaped = "\\\"'\n\r\t";
    const bool has_holes = node.word[0] != '"';
    std::string_view rest = node.word.substr(node.word[0] == '$' ? 2 : 1);
    rest.remove_suffix(1);
    Expr piece{.kind = ExprKind::text, .span = node.span};
    while (!rest.empty()) {
        const bool is_doubled = has_holes && (rest.starts_with("{{") || rest.starts_with("}}"));
        if (rest[0] != '\\') {
            piece.text += rest[0];
            rest.remove_prefix(is_doubled ? 2 : 1);
            continue;
        }
        const std::size_t escape = escapes.find(rest[1]);
        if (escape == std::string_view::npos) {
            typing.refuse(node.span, R"(in text, `\` goes only before `n`, `r`, `t`, a quote or another `\`)");
        }
        piece.text += escaped[escape];
        rest.remove_prefix(2);
    }
    return piece;
}

}  // namespace interleave::language
