// The campaign's objectives, hints and lessons are true of its levels' wins.
#include <gmock/gmock.h>

#include <algorithm>
#include <regex>
#include <set>
#include <sstream>

#include "solver/level/level_graph.h"
#include "solver/plan/solve.h"
#include "solver/repair/stated_work.h"
#include "src/describe/describe.h"
#include "src/io/files.h"
#include "src/shipped/shipped.h"
#include "tests/support/paths.h"
#include "tests/texts/walkthrough.h"

namespace interleave::test {
namespace {

using testing::HasSubstr;

struct TextClaim {
    std::string level;
    std::string words;
    std::string meaning;
};

std::vector<TextClaim> claims_of_kind(const std::string& kind) {
    const std::regex form(kind + R"re( "(.+)" (.+))re");
    std::istringstream text(read_file(project_path("tests/texts/claims.txt"), limits::file_bytes));
    std::vector<TextClaim> claims;
    std::string level;
    std::smatch parts;
    for (std::string line; std::getline(text, line);) {
        if (find_shipped(line)) level = line;
        if (std::regex_match(line, parts, form)) claims.push_back({level, parts[1], parts[2]});
    }
    return claims;
}

Program shipped_program(const std::string& id) {
    return load_program(id, find_shipped(id).value().bytes);
}

// Without the C# programs.
std::vector<Program> campaign_levels() {
    const std::string campaign = read_file(project_path("levels/campaign.json"), limits::file_bytes);
    const std::regex entry(R"re("id": "([^"]+)", "label")re");
    std::vector<Program> levels;
    for (auto each = std::sregex_iterator(campaign.begin(), campaign.end(), entry); each != std::sregex_iterator();
         ++each) {
        if (find_shipped(each->str(1))) levels.push_back(shipped_program(each->str(1)));
    }
    return levels;
}

std::string joined(const std::vector<std::string>& texts) {
    std::string all;
    for (const std::string& text : texts) all += text + ' ';
    return all;
}

std::string texts_of(const Headers& headers) {
    return joined(
        {headers.objective, joined(headers.hints), joined(headers.tutorial), headers.lesson, joined(headers.work)});
}

// A loop may start at any earlier state, as it may on the board.
bool wins(const Machine& machine, Trace trace) {
    for (std::size_t loop = 0; loop <= trace.moves.size(); ++loop) {
        const auto judged = judge_trace(machine, trace);
        const auto* end = std::get_if<JudgedTrace>(&judged);
        if (end != nullptr && end->replay.outcome == Outcome::won) return true;
        trace.loop = loop;
    }
    return false;
}

// For a win by a step, the state is the one before it.
std::vector<State> winning_states(const Machine& machine) {
    Budget budget({});
    const LevelGraph level(machine, machine.first_state(), budget);
    std::vector<State> states;
    for (StateIndex state = 0; state < level.graph().size(); ++state) {
        const auto is_win = [](const Arc& arc) { return arc.win() != no_win; };
        if (level.graph().wins[state] != no_win || std::ranges::any_of(level.graph().arcs_from(state), is_win))
            states.push_back(level.state(state));
    }
    return states;
}

TEST(Texts, EveryWinnableLevelsHintsWinWhenFollowed) {
    std::vector<std::string> followed;
    for (const TextClaim& claim : claims_of_kind("hint")) {
        SCOPED_TRACE(claim.level);
        const Machine machine(shipped_program(claim.level));
        EXPECT_THAT(joined(machine.program().headers.hints), HasSubstr(claim.words));
        EXPECT_TRUE(wins(machine, play_by(machine, claim.meaning)));
        followed.push_back(claim.level);
    }
    // Those hints are followed on the board itself, by tests/levels.
    const std::string on_the_board = read_file(project_path("tests/levels/walkthroughs.json"), limits::file_bytes);
    std::vector<std::string> winnable;
    for (const Program& level : campaign_levels()) {
        if (on_the_board.find('"' + level.source.name() + '"') != std::string::npos) continue;
        if (level.headers.expect == Expectation::winnable) winnable.push_back(level.source.name());
    }
    EXPECT_THAT(followed, testing::UnorderedElementsAreArray(winnable));
}

TEST(Texts, WhatTheySayOfAWinHoldsInEveryWin) {
    for (const TextClaim& claim : claims_of_kind("wins")) {
        SCOPED_TRACE(claim.level);
        const Program level = shipped_program(claim.level);
        EXPECT_THAT(texts_of(level.headers), HasSubstr(claim.words));
        const Machine tester(repair::with_invariant(level, claim.meaning, {}));
        const std::vector<State> states = winning_states(Machine(level));
        EXPECT_FALSE(states.empty());
        EXPECT_EQ(std::ranges::count_if(states,
                                        [&](const State& state) { return tester.broken_invariant(state).has_value(); }),
                  0);
    }
}

TEST(Texts, TheValuesThatTheyListAreThoseOfTheWin) {
    const std::vector<TextClaim> hints = claims_of_kind("hint");
    for (const TextClaim& claim : claims_of_kind("sees")) {
        const Machine machine(shipped_program(claim.level));
        EXPECT_THAT(texts_of(machine.program().headers), HasSubstr(claim.words));
        const std::string variable = claim.meaning.substr(0, claim.meaning.find(' '));
        std::string history = variable;
        const auto note = [&](const State& state) {
            const std::vector<NamedValue> values = shared_values(machine, state);
            const std::string value = ' ' + std::ranges::find(values, variable, &NamedValue::name)->value;
            if (!history.ends_with(value)) history += value;
        };
        note(machine.first_state());
        std::ignore =
            replay(machine, play_by(machine, std::ranges::find(hints, claim.level, &TextClaim::level)->meaning),
                   [&](const Transition& made) { note(made.next); });
        EXPECT_EQ(history, claim.meaning) << claim.level;
    }
}

TEST(Texts, EveryLevelStatesItsWorkAndNamesOnlyThreadsThatItHas) {
    const std::regex capitals(R"(\b[A-Z]{3,}\b)");
    const std::set<std::string> other_words = {"ABA",       "ARM", "JIT",   "POWER", "FINALLY",
                                               "INVARIANT", "NET", "POSIX", "QUIC"};
    const std::vector<Program> levels = campaign_levels();
    EXPECT_GE(levels.size(), 80U);
    for (const Program& level : levels) {
        SCOPED_TRACE(level.source.name());
        EXPECT_NE(repair::purpose_of(level), "");
        const std::string texts = texts_of(level.headers);
        const std::string code = level.source.text().substr(level.source.text().find("\nGLOBAL:"));
        for (auto word = std::sregex_iterator(texts.begin(), texts.end(), capitals); word != std::sregex_iterator();
             ++word)
            EXPECT_TRUE(other_words.contains(word->str()) || code.find(word->str()) != std::string::npos)
                << word->str();
    }
}

}  // namespace
}  // namespace interleave::test
