// One thread, in the original and in the attempt.
#pragma once
#include <string>
#include <vector>

#include "solver/repair/outline.h"

namespace interleave::repair {

struct ThreadPair {
    int index = 0;
    const ProgramOutline* original = nullptr;
    const ProgramOutline* attempt = nullptr;

    [[nodiscard]] const ThreadOutline& before() const { return original->threads[index]; }
    [[nodiscard]] const ThreadOutline& after() const { return attempt->threads[index]; }
    [[nodiscard]] const std::string& name() const { return attempt->program->threads[index].name; }
    [[nodiscard]] Span heading() const { return attempt->program->threads[index].heading; }
    // The statement's head in backquotes.
    [[nodiscard]] std::string quote_before(const Stmt& statement) const;
    [[nodiscard]] std::string quote_after(const Stmt& statement) const;
    // For each of the original's sites, the attempt's that is the same, or null.
    [[nodiscard]] std::vector<const Site*> counterparts() const;
};

}  // namespace interleave::repair
