#include "solver/symbolic/variables.h"

namespace interleave::symbolic {

Variables::Variables(const State& first, std::span<const Part> order, Budget& budget)
    : first_(first), names_(first), parts_(order.begin(), order.end()), levels_(names_.count(), constant) {
    for (Level level = 1; level <= height(); ++level) {
        levels_[part_at(level)] = level;
        numberings_.emplace_back(budget);
    }
}

Digits Variables::digits_of(const State& state) {
    Digits digits(height() + 1);
    for (Level level = 1; level <= height(); ++level)
        digits[level] = names_.visit(state, part_at(level), [&](const auto& value) { return digit_of(level, value); });
    return digits;
}

void Variables::set(State& state, Level level, Digit digit) const {
    const std::uint8_t* bytes = numberings_[level - 1].bytes_of(digit);
    names_.visit(state, part_at(level), [&](auto& value) { read_part(bytes, value); });
}

State Variables::state_of(const Digits& digits) const {
    State state = first_;
    for (Level level = 1; level <= height(); ++level) set(state, level, digits[level]);
    return state;
}

}  // namespace interleave::symbolic
