#include "src/runtime/text_primitives.h"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cmath>
#include <cstdlib>

#include "src/language/utf16.h"
#include "src/runtime/accesses.h"

namespace interleave::runtime {
namespace {

double real_in(Value value) {
    return std::bit_cast<double>(value.bits);
}

Value value_of_real(double real) {
    return {std::bit_cast<std::uint64_t>(real)};
}

double parse_real(const std::string& text, bool is_single) {
    return is_single ? std::strtof(text.c_str(), nullptr) : std::strtod(text.c_str(), nullptr);
}

std::string real_text(double magnitude, bool has_exponent, int precision, bool is_single) {
    constexpr int longest_shortest = 340;
    std::string text(longest_shortest + std::max(precision, 0), '\0');
    char* const first = text.data();
    char* const last = first + text.size();
    const std::chars_format style = has_exponent ? std::chars_format::scientific : std::chars_format::fixed;
    const std::to_chars_result end = precision >= 0 ? std::to_chars(first, last, magnitude, style, precision)
                                     : is_single    ? std::to_chars(first, last, static_cast<float>(magnitude), style)
                                                    : std::to_chars(first, last, magnitude, style);
    text.resize(end.ptr - first);
    return text;
}

struct RealFunction {
    std::string_view name;
    double (*apply)(double, double);
};

constexpr auto real_functions = std::to_array<RealFunction>({
    {"sqrt", [](double x, double) { return std::sqrt(x); }},
    {"cbrt", [](double x, double) { return std::cbrt(x); }},
    {"floor", [](double x, double) { return std::floor(x); }},
    {"ceil", [](double x, double) { return std::ceil(x); }},
    {"trunc", [](double x, double) { return std::trunc(x); }},
    {"round", [](double x, double) { return std::round(x); }},
    {"rint", [](double x, double) { return std::rint(x); }},
    {"nearbyint", [](double x, double) { return std::nearbyint(x); }},
    {"fabs", [](double x, double) { return std::fabs(x); }},
    {"exp", [](double x, double) { return std::exp(x); }},
    {"log", [](double x, double) { return std::log(x); }},
    {"log2", [](double x, double) { return std::log2(x); }},
    {"log10", [](double x, double) { return std::log10(x); }},
    {"sin", [](double x, double) { return std::sin(x); }},
    {"cos", [](double x, double) { return std::cos(x); }},
    {"tan", [](double x, double) { return std::tan(x); }},
    {"asin", [](double x, double) { return std::asin(x); }},
    {"acos", [](double x, double) { return std::acos(x); }},
    {"atan", [](double x, double) { return std::atan(x); }},
    {"sinh", [](double x, double) { return std::sinh(x); }},
    {"cosh", [](double x, double) { return std::cosh(x); }},
    {"tanh", [](double x, double) { return std::tanh(x); }},
    {"asinh", [](double x, double) { return std::asinh(x); }},
    {"acosh", [](double x, double) { return std::acosh(x); }},
    {"atanh", [](double x, double) { return std::atanh(x); }},
    {"pow", [](double x, double y) { return std::pow(x, y); }},
    {"atan2", [](double x, double y) { return std::atan2(x, y); }},
    {"fmod", [](double x, double y) { return std::fmod(x, y); }},
    {"remainder", [](double x, double y) { return std::remainder(x, y); }},
    {"copysign", [](double x, double y) { return std::copysign(x, y); }},
});

Value apply_real_function(Step& step, const std::string& name, double x, double y) {
    for (const RealFunction& function : real_functions) {
        if (function.name == name) return value_of_real(function.apply(x, y));
    }
    step.cut("the machine has no function `" + name + "`");
    return {};
}

}  // namespace

Value text_primitive(Step& step, image::Primitive primitive, const Value* arguments) {
    using image::Primitive;
    std::u16string& units = step.tools.units;
    const auto text_at = [&](int index) { return step.units_of(arguments[index]); };
    const auto size_at = [&](int index) { return static_cast<std::uint32_t>(arguments[index].bits); };
    const auto flag_at = [&](int index) { return !arguments[index].is_zero(); };
    units.clear();
    switch (primitive) {
        case Primitive::name_of: {
            const image::Class& type = step.common.type(static_cast<image::ClassId>(arguments[0].bits));
            return step.intern(utf16_of(flag_at(1) ? type.full_name : type.type_name));
        }
        case Primitive::string_length: return {text_at(0).size()};
        case Primitive::string_at: return {text_at(0).at(size_at(1))};
        case Primitive::string_of:
            for (std::uint32_t index = 0; index < size_at(2); ++index)
                units.push_back(static_cast<char16_t>(peek(step, {arguments[0].base, 1 + size_at(1) + index}).bits));
            break;
        case Primitive::string_slice: return step.new_string(text_at(0).substr(size_at(1), size_at(2)));
        case Primitive::string_concat:
            if (text_at(0).empty() != text_at(1).empty()) return arguments[text_at(0).empty() ? 1 : 0];
            units.append(text_at(0)).append(text_at(1));
            break;
        case Primitive::string_compare: {
            const int order = text_at(0).compare(text_at(1));
            return Value::of(order < 0 ? -1 : order > 0 ? 1 : 0);
        }
        case Primitive::integer_text: units = utf16_of(std::to_string(arguments[0].bits)); break;
        case Primitive::real_text:
            units = utf16_of(real_text(real_in(arguments[0]), arguments[1].bits == 'e',
                                       static_cast<int>(arguments[2].bits), flag_at(3)));
            break;
        case Primitive::real_of: return value_of_real(parse_real(step.utf8_of(arguments[0]), flag_at(1)));
        default:
            return apply_real_function(step, step.utf8_of(arguments[0]), real_in(arguments[1]), real_in(arguments[2]));
    }
    return step.new_string(units);
}

}  // namespace interleave::runtime
