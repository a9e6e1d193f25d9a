#include "solver/program/subject.h"

namespace interleave::program {

Subject subject_of(const compiler::Compiled& compiled) {
    const compiler::Settings& stated = compiled.settings;
    const Rules& rules = stated.headers.rules;
    return {
        .image = compiled.image,
        .settings = {.rules = rules,
                     .timeouts_last = stated.timeouts_last,
                     .pool = stated.pool,
                     .is_level = stated.is_level,
                     .keeps_order = rules.goals.has_loops()},
        .prefers_sequential = !stated.is_level && !stated.memory_is_stated && rules.memory != MemoryModel::sequential};
}

Subject as_sequential(Subject subject) {
    subject.settings.rules.memory = MemoryModel::sequential;
    subject.settings.rules.allow_hoist = false;
    subject.prefers_sequential = false;
    return subject;
}

}  // namespace interleave::program
