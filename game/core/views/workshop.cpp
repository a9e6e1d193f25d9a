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
Json header_problem_view(const Program& program, const std::string& clause) {
    std::string header = "Expect";
    for (const char* other : {"Par", "Intended"}) {
        if (clause.find(other) != std::string::npos) header = other;
    }
    Json view = problem_view(program.source, Listing(program.source).header(header), sentence(clause));
    view["name"] = ascii_lower_case(header);
    return view;
}

Json warnings_view(const Program& program, const LevelCheck& check) {
    Json views = Json::array();
    for (const std::string& clause : check.problems) views.push_back(header_problem_view(program, clause));
    for (const Warning& warning : check.warnings) {
        if (warning.is_intended) continue;
        views.emplace_back(problem_view(program.source, warning.span, warning.message))["name"] = name_of(warning.kind);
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

Json difficulty_view(const Difficulty& difficulty) {
    Json views = Json::array();
    const auto add = [&](const char* label, const std::string& value) {
        views.push_back({{"label", label}, {"value", value}});
    };
    add("Shortest win", counted(difficulty.length, "move"));
    if (difficulty.fewest_switches) add("Fewest context switches", std::to_string(*difficulty.fewest_switches));
    if (difficulty.random_win) add("A random scheduler wins", chance_text(*difficulty.random_win));
    if (difficulty.quick_random_win) add("Within twice par", chance_text(*difficulty.quick_random_win));
    if (difficulty.has_dead_end) add("Positions with no win left", *difficulty.has_dead_end ? "yes" : "none");
    return views;
}

}  // namespace

Json parse_draft(Call& call) {
    const std::string text = call.text("text");
    try {
        return {{"title", compile_draft(text).program().headers.title}, {"errors", Json::array()}};
    } catch (const InputError& error) {
        return {{"title", ""}, {"errors", Json::array({problem_view(error, &text)})}};
    }
}

Json check_draft(Call& call) {
    const std::string text = call.text("text");
    Json report{{"errors", Json::array()},
                {"verdict", nullptr},
                {"win", nullptr},
                {"par", nullptr},
                {"moves", Json::array()},
                {"states", 0},
                {"warnings", Json::array()},
                {"difficulty", Json::array()}};
    try {
        const Machine machine = compile_draft(text);
        const LevelCheck check = check_level(machine, {.search = call.search()});
        const Solution& solution = check.solution;
        report["verdict"] = name_of(solution.verdict);
        report["text"] = verdict_sentence(solution);
        report["win"] = win_or_null(solution.win);
        if (solution.win) report["par"] = solution.trace.moves.size();
        report["moves"] = move_texts(solution.trace.moves);
        report["states"] = solution.states;
        report["warnings"] = warnings_view(machine.program(), check);
        if (check.difficulty) report["difficulty"] = difficulty_view(*check.difficulty);
    } catch (const InputError& error) {
        report["errors"].push_back(problem_view(error, &text));
        report["text"] = "The level has an error: " + error.cause() + ".";
    }
    return report;
}

}  // namespace interleave::game
