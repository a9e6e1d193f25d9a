#include "src/machine/move.h"

namespace interleave {

std::string_view name_of(MoveKind kind) {
    switch (kind) {
        case MoveKind::step: return "step";
        case MoveKind::wake: return "wake";
        case MoveKind::write_through: return "write-through";
        case MoveKind::swap: return "swap";
        case MoveKind::hoist: return "hoist";
    }
    return {};
}

int count_switches(std::span<const Move> moves) {
    int switches = 0;
    for (std::size_t i = 1; i < moves.size(); ++i) switches += moves[i].thread != moves[i - 1].thread ? 1 : 0;
    return switches;
}

}  // namespace interleave
