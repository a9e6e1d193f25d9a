// What an edge's label stands for. Labels are numbered differently from run to run.
#pragma once
#include <string>
#include <tuple>
#include <vector>

#include "src/language/source.h"
#include "src/machine/move.h"

namespace interleave {

struct MoveLabel {
    Move move;
    Span statement;
    bool makes_progress = false;
    bool is_private = false;
    std::vector<Location> stale_at;  // these two as in MoveFacts, and only where a goal is won by a loop
    std::vector<Location> renewed;
    std::vector<std::string> output;  // only under rules that narrate

    static auto fields(auto& self) {
        return std::tie(self.move, self.statement.begin, self.statement.end, self.makes_progress, self.is_private,
                        self.stale_at, self.renewed, self.output);
    }
    auto operator<=>(const MoveLabel&) const = default;
};

}  // namespace interleave
