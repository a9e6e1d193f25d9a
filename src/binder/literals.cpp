#include "src/binder/literals.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cctype>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <limits>
#include <utility>

#include "src/binder/calls.h"
#include "src/binder/conversions.h"
#include "src/binder/expressions.h"
#include "src/binder/terms.h"
#include "src/binder/types.h"

namespace interleave::csharp {
namespace {

using Mantissa = std::array<std::uint32_t, 3>;

// False if it overflows.
bool multiply_and_add(Mantissa& mantissa, std::uint32_t factor, std::uint64_t carry) {
    for (std::uint32_t& word : mantissa) {
        carry += std::uint64_t{word} * factor;
        word = static_cast<std::uint32_t>(carry);
        carry >>= 32;
    }
    return carry == 0;
}

std::optional<Mantissa> mantissa_of(std::string_view digits, bool rounds_up) {
    Mantissa mantissa{};
    for (const char digit : digits) {
        if (!multiply_and_add(mantissa, 10, static_cast<std::uint64_t>(digit - '0'))) return std::nullopt;
    }
    if (rounds_up && !multiply_and_add(mantissa, 1, 1)) return std::nullopt;
    return mantissa;
}

const Term* decimal_literal(Context c, const std::string& text) {
    constexpr long largest_scale = 28;
    constexpr long largest_exponent = 1000;
    const std::size_t exponent_at = text.find('e');
    std::string digits = text.substr(0, exponent_at);
    long scale = exponent_at == std::string::npos
                     ? 0
                     : -std::clamp(std::atol(&text[exponent_at + 1]), -largest_exponent, largest_exponent);
    if (const std::size_t point = digits.find('.'); point != std::string::npos) {
        digits.erase(point, 1);
        scale += static_cast<long>(digits.size() - point);
    }
    if (scale < 0) digits.append(static_cast<std::size_t>(-std::exchange(scale, 0)), '0');
    digits.insert(0, static_cast<std::size_t>(scale) + 1, '0');
    // Digits that don't fit are dropped, and a half rounds to even.
    for (long kept = std::min(scale, largest_scale); kept >= 0; --kept) {
        const std::size_t length = digits.size() - static_cast<std::size_t>(scale - kept);
        const bool is_past_half =
            digits.find_first_not_of('0', length + 1) != std::string::npos || digits[length - 1] % 2 == 1;
        const bool rounds_up =
            length < digits.size() && (digits[length] > '5' || (digits[length] == '5' && is_past_half));
        const std::optional<Mantissa> mantissa = mantissa_of(std::string_view(digits).substr(0, length), rounds_up);
        if (!mantissa) continue;
        Values arguments;
        for (const std::uint32_t word : *mantissa)
            arguments.push_back(value_of(integer(c, static_cast<std::int32_t>(word))));
        arguments.push_back(value_of(truth(c, false)));
        arguments.push_back(value_of(integer(c, kept, Special::uint8)));
        return call_constructor(c, c.type(Special::decimal), arguments);
    }
    return c.fail("this number is too large for `decimal`");
}

const Term* real_literal(Context c, const std::string& text) {
    const bool is_single = text.back() == 'f';
    const Type* type = c.type(is_single ? Special::float32 : Special::float64);
    const double value = is_single ? std::strtof(text.c_str(), nullptr) : std::strtod(text.c_str(), nullptr);
    if (std::isinf(value)) return c.fail("this number is too large for " + in_ticks(type));
    return number(c, type, std::bit_cast<std::uint64_t>(value));
}

const Term* integer_literal(Context c, std::string_view digits, int base) {
    std::uint64_t value = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value, base);
    if (error != std::errc()) return c.fail("this number is too large for any integer type");
    const std::string_view suffix(end, digits.data() + digits.size());
    const bool is_unsigned = suffix.find('u') != std::string_view::npos;
    const bool is_long = suffix.find('l') != std::string_view::npos;
    Special type = Special::uint64;
    if (!is_unsigned && value <= std::numeric_limits<std::int64_t>::max()) type = Special::int64;
    if (!is_long && value <= std::numeric_limits<std::uint32_t>::max()) type = Special::uint32;
    if (!is_long && !is_unsigned && value <= std::numeric_limits<std::int32_t>::max()) type = Special::int32;
    return number(c, c.type(type), value);
}

const Term* join_texts(Context c, const Term* left, const Term* right) {
    constexpr std::size_t longest_constant = std::size_t{1} << 22;
    if (is_constant(left) && is_constant(right)) {
        if (left->text.size() + right->text.size() > longest_constant)
            return c.fail("this constant string is too long");
        return string_term(c, left->text + right->text);
    }
    return call_library(c, "System.String", "Concat", {value_of(left), value_of(right)});
}

const Term* text_of(Context c, const Value& value) {
    const Type* string = c.type(Special::string);
    if (value.type == nullptr || value.type == string) return convert(c, value, string);
    if (is_void(value.type)) return c.at(value.place).fail("this gives no value, so it has no text");
    return call_library(c, "Interleave.Text", "Of", {value});
}

const Term* hole_text(Context c, const Node& hole) {
    const Value value = bind_value(c, *hole.parts[0]);
    const bool is_aligned = hole.parts.size() > 1 && hole.parts[1] != nullptr;
    const bool is_plain = value.type == nullptr || is_void(value.type) || is_special(value.type, Special::string) ||
                          number_in(c, value.type).has_value();
    if (!is_aligned && hole.value.empty() && is_plain) return text_of(c, value);
    const Term* alignment = is_aligned ? bind_as(c, *hole.parts[1], c.type(Special::int32)) : integer(c, 0);
    const Term* format = hole.value.empty() ? zero(c, c.type(Special::string)) : string_term(c, hole.value);
    return call_library(c, "Interleave.Text", "Format", {value, value_of(alignment), value_of(format)});
}

// In halves, so that a long string makes no deep tree.
const Term* join_all(Context c, std::span<const Term* const> pieces) {
    if (pieces.size() == 1) return pieces.front();
    const Term* left = join_all(c, pieces.first(pieces.size() / 2));
    return join_texts(c, left, join_all(c, pieces.subspan(pieces.size() / 2)));
}

}  // namespace

const Term* bind_number(Context c, std::string_view written) {
    std::string text;
    for (const char letter : written) {
        if (letter != '_') text += static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    }
    if (text.starts_with("0x")) return integer_literal(c, std::string_view(text).substr(2), 16);
    if (text.starts_with("0b")) return integer_literal(c, std::string_view(text).substr(2), 2);
    if (text.back() == 'm') return decimal_literal(c, text.substr(0, text.size() - 1));
    return text.find_first_of(".efd") != std::string::npos ? real_literal(c, text) : integer_literal(c, text, 10);
}

const Term* bind_interpolation(Context c, const Node& node) {
    Terms pieces;
    for (const Node* part : node.parts) {
        pieces.push_back(part->kind == Kind::hole ? hole_text(c.at(*part), *part) : string_term(c, part->value));
    }
    // Joining makes a null into "".
    while (pieces.size() < 2) pieces.push_back(string_term(c, std::u16string()));
    return join_all(c, pieces);
}

const Term* concatenate(Context c, const Value& left, const Value& right) {
    const Term* first = text_of(c, left);
    return join_texts(c, first, text_of(c, right));
}

}  // namespace interleave::csharp
