// Uses what the processor at hand offers, in a program that runs on any.
#pragma once

namespace interleave {

#ifdef __x86_64__

// Before Zen 3, AMD's instructions that gather and scatter bits take longer than a loop.
[[nodiscard]] inline bool has_fast_bit_fields() {
    return __builtin_cpu_supports("bmi2") && !__builtin_cpu_is("amdfam15h") && !__builtin_cpu_is("amdfam17h");
}

template <class Loop>
[[gnu::target("bmi,bmi2"), gnu::flatten]] void run_with_newer_shifts(const Loop& loop) {
    loop();
}

// Compiles a hot loop twice. Bit-packed tables are mostly shifts, which newer processors do in fewer instructions.
template <class Loop>
void run_hot(const Loop& loop) {
    __builtin_cpu_supports("bmi2") ? run_with_newer_shifts(loop) : loop();
}

#else

[[nodiscard]] inline bool has_fast_bit_fields() {
    return false;
}

template <class Loop>
void run_hot(const Loop& loop) {
    loop();
}

#endif

}  // namespace interleave
