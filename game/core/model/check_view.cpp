#include "game/core/model/check_view.h"

#include <cmath>

#include "game/core/model/pieces.h"
#include "src/io/terminal_text.h"
#include "src/language/unicode.h"

namespace interleave::game {
namespace {

std::string verdict_sentence(const Advice& advice) {
    if (advice.win) {
        return "Winnable: a player can " + aim_of(*advice.win) + " in " + counted(advice.moves.size(), "move") + ".";
    }
    if (advice.verdict == Verdict::safe) return "Safe: the proof covered " + counted(advice.states, "state") + ".";
    return "Unknown: " + limit_clause(advice.reason) + ".";
}

// A problem names the header that it is about.
api::NamedWarning header_problem_view(const Listing& listing, const std::string& clause) {
    std::string header = "Expect";
    for (const char* other : {"Par", "Intended"}) {
        if (clause.find(other) != std::string::npos) header = other;
    }
    return {problem_view(listing.source(), listing.header(header), sentence(clause)), ascii_lower_case(header)};
}

std::vector<api::NamedWarning> warnings_view(const Listing& listing, const std::vector<api::Problem>& doubts,
                                             const LevelCheck& check) {
    std::vector<api::NamedWarning> views;
    for (const api::Problem& doubt : doubts) views.push_back({doubt, "text"});
    for (const std::string& clause : check.problems) views.push_back(header_problem_view(listing, clause));
    for (const Warning& warning : check.warnings) {
        if (warning.is_intended) continue;
        views.push_back(
            {problem_view(listing.source(), warning.span, warning.message), std::string(name_of(warning.kind))});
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

api::WorkshopReport check_view(const Listing& listing, const std::vector<api::Problem>& doubts, const Advice& advice,
                               const LevelCheck& check) {
    api::WorkshopReport report{.verdict = advice.verdict,
                               .text = verdict_sentence(advice),
                               .win = advice.win,
                               .moves = advice.moves,
                               .states = advice.states,
                               .warnings = warnings_view(listing, doubts, check)};
    if (advice.win) report.par = advice.moves.size();
    if (check.difficulty) report.difficulty = difficulty_view(*check.difficulty);
    return report;
}

}  // namespace interleave::game
