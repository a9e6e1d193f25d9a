// The parts of each thread that the rules of repair are about.
#pragma once
#include <cstdint>
#include <set>
#include <string>
#include <vector>

#include "solver/repair/data_flow.h"

namespace interleave::repair {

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
    std::string conditions;        // the spelling of what directly decides whether it runs
    const Stmt* guard = nullptr;   // the statement that holds the chief of those conditions
    const Stmt* shield = nullptr;  // for an assert: an `if` just before it that tests the same variables and jumps
    int loop_depth = 0;

    [[nodiscard]] bool is_test() const { return kind == SiteKind::assertion || kind == SiteKind::guard; }
    [[nodiscard]] bool is_shortcut() const { return kind >= SiteKind::atomic; }
};

// In the order of the text, with each method where it is first called.
struct ThreadOutline {
    std::vector<const Stmt*> statements;
    std::vector<Site> sites;
    std::set<const Stmt*> certain;  // the statements that the text shows no way round
    std::vector<Write> writes;
    Variables reads;
    bool has_endless_loop = false;

    [[nodiscard]] bool calls(std::initializer_list<Builtin> builtins) const;
    [[nodiscard]] bool has_write(const std::string& variable, bool (*is_meant)(const Write&) = nullptr) const;
};

// It points into the program, which must outlive it.
struct ProgramOutline {
    explicit ProgramOutline(const Program& outlined);

    [[nodiscard]] bool has_write(const std::string& variable, bool (*is_meant)(const Write&) = nullptr) const;

    const Program* program;
    DataFlow flow;
    std::vector<ThreadOutline> threads;
};

}  // namespace interleave::repair
