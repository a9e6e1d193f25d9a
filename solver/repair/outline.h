// The parts of each thread that the rules of repair are about.
#pragma once
#include <cstdint>
#include <set>
#include <string>
#include <vector>

#include "solver/repair/accesses.h"

namespace interleave {

enum class SiteKind : std::uint8_t {
    failure,  // `throw` too
    assertion,
    guard,
    critical_section,
    noncritical_section,
    progress,
    atomic,  // from here on, the shortcuts
    await,
    exit,
};

struct Site {
    SiteKind kind = SiteKind::failure;
    const Stmt* statement = nullptr;
    std::string spelling;
    std::string conditions;           // the spelling of what directly decides whether it runs
    const Stmt* guard = nullptr;      // the statement that holds the chief of those conditions
    const Stmt* shield = nullptr;     // for an assert: an `if` just before it that tests the same variables and jumps
    std::set<std::string> subjects;   // the shared variables that an assert or guard is about
    std::size_t accesses_before = 0;  // into ThreadOutline::accesses
    int loop_depth = 0;
    bool is_unconditional = false;  // the text shows no way round it
    bool is_in_atomic = false;

    [[nodiscard]] bool is_shortcut() const { return kind >= SiteKind::atomic; }
};

// In the order of the text, with each method where it is first called.
struct ThreadOutline {
    std::vector<const Stmt*> statements;
    std::vector<Site> sites;
    std::vector<Access> accesses;
    bool has_endless_loop = false;
};

// It points into the program, which must outlive it.
struct ProgramOutline {
    explicit ProgramOutline(const Program& outlined);

    const Program* program;
    std::vector<ThreadOutline> threads;
    std::set<std::string> subjects;  // of all asserts, guards and invariants
};

}  // namespace interleave
