// What it means for one thread to run each of its statements.
#pragma once
#include <map>
#include <set>
#include <span>

#include "solver/repair/deed.h"
#include "solver/repair/outline.h"

namespace interleave::repair {

struct Cue {
    std::set<Deed> deeds;  // that the text alone shows
    Variables overwrites;  // no arrays, so the value that it stored can be read off afterwards
    bool is_loop = false;
    bool draws = false;             // it calls Random.Next
    bool is_within_update = false;  // it stands between a read and the write that is worked out from it
    bool needs_report = false;      // only the machine's report of a step says what it ran or printed
};

class Script {
public:
    // `sites` has this thread's counterpart of each of the original's, whose outline is `original`.
    Script(const ProgramOutline& outline, int thread, const ProgramOutline& original,
           std::span<const Site* const> sites);

    // `statement` is a Stmt::head, or the end of a `lock`.
    [[nodiscard]] const Cue& at(Span statement) const;

private:
    void mark_update(const DataFlow& flow, const Stmt& statement, const std::string& variable);

    std::map<Span, Cue> cues_;
    Cue plain_;
};

}  // namespace interleave::repair
