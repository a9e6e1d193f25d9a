// A move, and a list of them.
#pragma once
#include <compare>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace interleave {

enum class MoveKind : std::uint8_t { step, wake, write_through, swap };

struct Move {
    MoveKind kind = MoveKind::step;
    int thread = 0;
    std::vector<int> choice;  // a step: the value of each Random.Next in it
    std::string variable;     // a write-through: "x" or "a[1]"; may be left empty under tso
    int position = 0;         // a swap: where the statement that moves up stands in its run now
    auto operator<=>(const Move&) const = default;
};

struct Trace {
    std::vector<Move> moves;
    std::optional<std::size_t> loop;  // for starvation, the move at which the cycle starts
    bool operator==(const Trace&) const = default;
};

// "step", "wake", "write-through" or "swap".
[[nodiscard]] std::string_view name_of(MoveKind kind);
// Neighbouring moves that belong to different threads.
[[nodiscard]] int count_switches(std::span<const Move> moves);

}  // namespace interleave
