// A compiled program, with the rules that it is checked under.
#pragma once
#include <memory>

#include "src/compiler/compile.h"
#include "src/runtime/machine.h"

namespace interleave::program {

struct Subject {
    std::shared_ptr<const image::Image> image;
    runtime::Settings settings;  // never tuned, so a machine with these replays a trace
    // The memory is only a program's default, so a win that needs no stale access and no hoist is preferred.
    bool prefers_sequential = false;
};

[[nodiscard]] Subject subject_of(const compiler::Compiled& compiled);

// The same, under `sequential` and with no hoist.
[[nodiscard]] Subject as_sequential(Subject subject);

}  // namespace interleave::program
