// Lets a tuned machine add an `atomic` block of the library to the end of a step, where that hides no behaviour. Most
// steps of an async program would otherwise only pass a result from task to task.
//
// A completion is guessed to be uncontested: what it touches stays open, so a thread that could have come first is
// seen.
//
// An await that finds its task complete always would. One that does not may as well be early, if its thread is of the
// background and then only awaits the method that it has suspended, and ends. Had the task completed first, the rest of
// the method would have run on this thread with nothing left under it, just as it can from the pool. The same goes for
// an async `Main`, whose thread only waits for it.
#pragma once
#include "src/runtime/step.h"

namespace interleave::runtime {

// When an outermost block begins, says whether it joins the step.
[[nodiscard]] Hint::Kind take_hint(Step& step, Value gate);
void note_joined_access(Step& step, Location location, bool writes);
// When it ends. The step overruns if the block should not have joined it after all.
void end_joined_block(Step& step, bool has_changed);

void note_wait_for(Step& step, Value owner);
// When the step has ended, and overruns it if it has made an await early that it should not have.
void check_early_awaits(Step& step);

[[nodiscard]] bool has_open_data(const Thread& thread);

}  // namespace interleave::runtime
