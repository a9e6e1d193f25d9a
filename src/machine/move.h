// A move, and a list of them.
#pragma once
#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "src/code/ids.h"

namespace interleave {

enum class MoveKind : std::uint8_t { step, wake, write_through, swap, hoist };
inline constexpr std::array move_kinds{MoveKind::step, MoveKind::wake, MoveKind::write_through, MoveKind::swap,
                                       MoveKind::hoist};

struct Move {
    MoveKind kind = MoveKind::step;
    ThreadId thread{};
    std::vector<int> choice;          // a step: the value of each choice in it
    std::optional<Element> variable;  // a hoist, or a write-through, which may leave it out under tso
    int position = 0;                 // a swap: where the statement that moves up stands in its run now
    int stale = 0;                    // a step: how many writes are newer than the one that it reads or makes

    // Keeps its buffer.
    void reset(MoveKind new_kind, ThreadId new_thread) {
        choice.clear();
        *this = {.kind = new_kind, .thread = new_thread, .choice = std::move(choice)};
    }
    static auto fields(auto& self) {
        return std::tie(self.kind, self.thread, self.choice, self.variable, self.position, self.stale);
    }
    auto operator<=>(const Move&) const = default;
};

struct Trace {
    std::vector<Move> moves;
    std::optional<std::size_t> loop;  // the move at which an endless cycle starts
    bool operator==(const Trace&) const = default;
};

// "step", "wake", "write-through", "swap" or "hoist".
[[nodiscard]] std::string_view name_of(MoveKind kind);
// Neighbouring moves that belong to different threads.
[[nodiscard]] int count_switches(std::span<const Move> moves);

}  // namespace interleave
