// What is kept while one thread's code, with its calls written out, becomes the body of a proctype.
#pragma once
#include "src/promela/jumps.h"
#include "src/promela/locals.h"
#include "src/promela/transitions.h"

namespace interleave::promela {

// Every function that takes one throws InputError for what Promela can't express.
struct Process {
    Process(const Program& level, const SharedStorage& storage, Pacing pacing, std::size_t& budget)
        : program(level),
          shared(storage),
          variables(level, &storage.variables().identifiers()),
          out(level, variables, pacing, budget) {}
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    const Program& program;
    const SharedStorage& shared;
    Variables variables;
    Transitions out;
    Locals locals{variables};
    Jumps jumps{out, variables};
};

}  // namespace interleave::promela
