#include "src/machine/lane_arithmetic.h"

#include <array>
#include <utility>

#include "src/language/integer_arithmetic.h"

namespace interleave {
namespace {

template <class Apply>
bool apply_to_each(Lanes lanes, const Value* left, Cell right, Value* result, const Apply& apply) {
    bool is_defined = true;
    const auto compute = [&](Lane lane, Value second) {
        const std::optional<Value> value = apply(left[lane], second);
        is_defined &= value.has_value();
        result[lane] = value.value_or(0);
    };
    if (right.varies()) {
        for (const Lane lane : lanes) compute(lane, right.by_lane[lane]);
    } else {
        for (const Lane lane : lanes) compute(lane, right.value);
    }
    return is_defined;
}

template <Operator op>
bool apply_to_each_int(Lanes lanes, const Value* left, Cell right, Value* result) {
    return apply_to_each(lanes, left, right, result,
                         [](Value one, Value other) { return apply_to_integers(op, TypeKind::int32, one, other); });
}

template <std::size_t... op>
constexpr auto loops_for(std::index_sequence<op...> /*operators*/) {
    return std::array{&apply_to_each_int<static_cast<Operator>(op)>...};
}

}  // namespace

bool apply_in_lanes(Operator op, TypeKind operands, Lanes lanes, const Value* left, Cell right, Value* result) {
    constexpr auto loops = loops_for(std::make_index_sequence<static_cast<std::size_t>(Operator::negate)>());
    if (operands == TypeKind::int32 || operands == TypeKind::boolean || operands == TypeKind::enumeration)
        return loops[static_cast<std::size_t>(op)](lanes, left, right, result);
    return apply_to_each(lanes, left, right, result,
                         [&](Value one, Value other) { return apply_binary(op, operands, one, other); });
}

}  // namespace interleave
