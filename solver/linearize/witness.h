// Turns a wrong history into a program of its own, and a trace of it that the rules confirm.
#pragma once
#include <optional>
#include <string>
#include <vector>

#include "solver/linearize/specification.h"
#include "solver/linearize/text/harness.h"
#include "solver/linearize/text/history.h"
#include "solver/program/load.h"

namespace interleave::linearize {

struct Witness {
    std::vector<Order> orders;       // every right way for the scenario to go
    std::string scenario;            // its class, as C#
    program::LoadedProgram program;  // of the user's files and that
    program::Trace trace;
    WinKind win = WinKind::failure;
    std::optional<int> victim;
};

inline constexpr std::string_view scenario_file = "scenario";

// Throws LimitReached.
[[nodiscard]] Witness witness_of(const Request& request, const Harness& harness, const History& history,
                                 Specification& specification, Budget& budget, Crew& crew);

}  // namespace interleave::linearize
