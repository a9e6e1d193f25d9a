// Workshop: a draft's errors, and the designer's check of it.
#include <cmath>

#include "game/core/model/controls.h"
#include "game/core/model/move_text.h"
#include "game/core/views/handlers.h"
#include "game/core/views/parts.h"
#include "solver/check/check.h"
#include "src/io/terminal_text.h"
#include "src/language/load.h"
#include "src/language/unicode.h"

namespace interleave::game {
namespace {

Machine compile_draft(const std::string& text) {
    return Machine(load_program("Untitled", text));
}

std::string verdict_sentence(const Solution& solution) {
    if (solution.win) {
        return "Winnable: a player can " + aim_of(*solution.win) + " in " +
               counted(solution.trace.moves.size(), "move") + ".";
    }
    if (solution.verdict == Verdict::safe) return "Safe: the proof covered " + counted(solution.states, "state") + ".";
    return "Unknown: " + limit_clause(solution.reason) + ".";
}

// A problem names the header that it is about.
api::NamedWarning header_problem_view(const Program& program, const std::string& clause) {
    std::string header = "Expect";
    for (const char* other : {"Par", "Intended"}) {
        if (clause.find(other) != std::string::npos) header = other;
    }
    return {problem_view(program.source, Listing(program.source).header(header), sentence(clause)),
            ascii_lower_case(header)};
}

std::vector<api::NamedWarning> warnings_view(const Program& program, const LevelCheck& check) {
    std::vector<api::NamedWarning> views;
    for (const api::Problem& doubt : doubts_view(program)) views.push_back({doubt, "text"});
    for (const std::string& clause : check.problems) views.push_back(header_problem_view(program, clause));
    for (const Warning& warning : check.warnings) {
        if (warning.is_intended) continue;
        views.push_back(
            {problem_view(program.source, warning.span, warning.message), std::string(name_of(warning.kind))});
    }
    return views;
}

std::string chance_text(double chance) {
    constexpr double rare = 0.01;
    constexpr double rarest_counted = 1e-12;
    if (chance < rarest_counted) return "almost never";
    if (chance < rare) return "1 in " + grouped(std::llround(1 / chance));
    return std::to_string(std::lround(100 * chance)) + "%";
}

std::vector<api::Measure> difficulty_view(const Difficulty& difficulty) {
    std::vector<api::Measure> views;
    const auto add = [&](const char* label, const std::string& value) { views.push_back({label, value}); };
    add("Shortest win", counted(difficulty.length, "move"));
    if (difficulty.fewest_switches) add("Fewest context switches", std::to_string(*difficulty.fewest_switches));
    if (difficulty.random_win) add("A random scheduler wins", chance_text(*difficulty.random_win));
    if (difficulty.quick_random_win) add("Within twice par", chance_text(*difficulty.quick_random_win));
    if (difficulty.has_dead_end) add("Positions with no win left", *difficulty.has_dead_end ? "yes" : "none");
    return views;
}

}  // namespace

api::ParsedDraft answer(Call& /*call*/, const api::WorkshopParseRequest& request) {
    try {
        const Machine machine = compile_draft(request.text);
        return {.title = machine.program().headers.title, .warnings = doubts_view(machine.program())};
    } catch (const InputError& error) {
        return {.errors = {problem_view(error, &request.text)}};
    }
}

api::WorkshopReport answer(Call& call, const api::WorkshopRequest& request) {
    try {
        const Machine machine = compile_draft(request.text);
        const LevelCheck check = check_level(machine, {.search = call.search()});
        const Solution& solution = check.solution;
        api::WorkshopReport report{.verdict = solution.verdict,
                                   .text = verdict_sentence(solution),
                                   .win = solution.win,
                                   .moves = move_texts(machine, solution.trace.moves),
                                   .states = solution.states,
                                   .warnings = warnings_view(machine.program(), check)};
        if (solution.win) report.par = solution.trace.moves.size();
        if (check.difficulty) report.difficulty = difficulty_view(*check.difficulty);
        return report;
    } catch (const InputError& error) {
        return {.errors = {problem_view(error, &request.text)},
                .text = "The level has an error: " + error.cause() + "."};
    }
}

}  // namespace interleave::game
