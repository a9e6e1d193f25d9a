// Shows the statement that a thread stands in as Read, Compute and Write instructions.
#pragma once
#include <cstdint>
#include <string>
#include <vector>

#include "src/machine/machine.h"

namespace interleave {

struct ExpandedInstruction {
    enum class Kind : std::uint8_t { read, compute, write, call, test };
    enum class Status : std::uint8_t { done, next, later };  // `next` ones run in the thread's next step

    Kind kind = Kind::compute;
    std::string text;  // "t1 = counter"
    bool is_shared = false;
    Status status = Status::later;
};

struct Temporary {
    std::string name;  // "t1"
    std::string of;    // "counter"
    std::string value;
    bool operator==(const Temporary&) const = default;
};

// Both are empty for a thread that stands nowhere.
[[nodiscard]] std::vector<ExpandedInstruction> expand_statement(const Machine& machine, const ThreadState& thread);
// The values that the thread's unfinished statements still need, callers' first.
[[nodiscard]] std::vector<Temporary> temporaries(const Machine& machine, const ThreadState& thread);

// Whether the thread has taken some steps of its statement, but not all.
[[nodiscard]] bool is_mid_statement(const Code& code, const ThreadState& thread);

}  // namespace interleave
