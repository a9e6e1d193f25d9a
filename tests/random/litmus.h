// Random litmus tests: a few threads of straight-line accesses to two or three variables.
#pragma once
#include <cstdint>
#include <string>
#include <vector>

namespace interleave::random_levels {

struct LitmusAccess {
    enum class Kind : std::uint8_t { read, write, fence, exchange, add, compare_exchange, enter, exit };

    Kind kind = Kind::read;
    int thread = 0;
    int variable = 0;  // `enter` and `exit` use the one lock, which is numbered after the variables
    int value = 0;
    int comparand = 0;
    bool is_volatile = false;
    int guard = -1;  // a write is made only if this earlier access, of the same thread, read something other than 0

    [[nodiscard]] bool is_interlocked() const {
        return kind == Kind::exchange || kind == Kind::add || kind == Kind::compare_exchange;
    }
    [[nodiscard]] bool uses_lock() const { return kind == Kind::enter || kind == Kind::exit; }
    [[nodiscard]] bool has_result() const { return kind == Kind::read || is_interlocked(); }
};

struct Litmus {
    int variables = 0;
    std::vector<LitmusAccess> accesses;  // thread by thread, in the order of the text
};

[[nodiscard]] Litmus random_litmus(std::uint64_t seed);
// It prints one line: each result and then each variable, with a space after each.
[[nodiscard]] std::string level_of(const Litmus& litmus);

}  // namespace interleave::random_levels
