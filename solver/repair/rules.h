// The rules that an attempt is held to. Each gives the first breach that it finds.
#pragma once
#include <optional>
#include <string>
#include <vector>

#include "solver/repair/judge.h"
#include "solver/repair/outline.h"
#include "solver/repair/runs.h"

namespace interleave {

struct Breach {
    RepairRule rule = RepairRule::threads;
    Span span;  // in the attempt
    std::string message;
};

// One thread, in the original and in the attempt.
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

// The other rules need both programs to have the same threads.
[[nodiscard]] std::optional<Breach> compare_sections(const Program& original, const Program& attempt);
[[nodiscard]] std::optional<Breach> compare_sites(const ThreadPair& thread);
[[nodiscard]] std::optional<Breach> compare_first_values(const ProgramOutline& original, const Program& attempt);

// The rest are for an attempt that is safe. They throw LimitReached.
[[nodiscard]] std::optional<Breach> compare_reach(const ThreadPair& thread, Runs& original, Runs& attempt);
[[nodiscard]] std::optional<Breach> compare_work(const ThreadPair& thread, Runs& original, Runs& attempt);
[[nodiscard]] std::optional<Breach> compare_last_values(const ProgramOutline& outline, Runs& original, Runs& attempt);

}  // namespace interleave
