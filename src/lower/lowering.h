// What the passes share while they lower one function.
#pragma once
#include <optional>
#include <vector>

#include "src/lower/emitter.h"
#include "src/lower/function_table.h"

namespace interleave {

// What is known of a variable, element or field before running.
struct Place {
    Type type;
    bool is_shared = false;
    bool is_volatile = false;
    bool is_exact = true;  // its address is `touches.first`, and is not on the stack
    int variable = 0;      // as RunMember numbers them
    Range touches;         // empty for a local of a caller
    Slot address_slot = no_slot;
};

struct Binding {
    Place place;
    int entry = -1;  // into Code::entries; a constant has none
};

struct Lowering {
    const Program& program;
    Code& code;
    FunctionTable& functions;
    Emitter out;
    const Body* body = nullptr;
    std::vector<Binding> locals;      // by Body::locals
    std::optional<RunMember> member;  // the statement of a run that is being lowered
};

}  // namespace interleave
