// The `ctf` commands, run as a user would.
#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <unistd.h>

#include <csignal>
#include <fstream>
#include <nlohmann/json.hpp>
#include <set>

#include "tests/support/process.h"

namespace interleave::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;

json document_of(const std::vector<std::string>& arguments, const RunOptions& options = {}) {
    const RunResult result = run_interleave(arguments, options);
    EXPECT_EQ(result.exit_code, 0) << result.err;
    return json::parse(result.out);
}

std::vector<pid_t> children_of(pid_t parent) {
    std::ifstream list("/proc/" + std::to_string(parent) + "/task/" + std::to_string(parent) + "/children");
    return {std::istream_iterator<pid_t>(list), {}};
}

std::vector<std::string> slow_match() {
    return {interleave_path(), "ctf", "run", "marathon", "--watch", "--delay", "300"};
}

TEST(CtfCommands, ALiveMatchReplaysWithTheSettingsThatItRecords) {
    json live = document_of({"ctf", "run", "meadow", "--red", "RR", "--blue", "USTEDES", "--quantum", "6", "--json"});
    EXPECT_EQ(live["trace"][0], json::parse(R"({"team": "red", "player": 0, "from": [0, 5], "to": [0, 4]})"));
    const json replayed = document_of({"ctf", "replay", "meadow", "-", "--json"}, {.input = live.dump()});
    EXPECT_EQ(replayed["outcome"], live["outcome"]);
    EXPECT_EQ(replayed["rounds"], live["rounds"]);

    const RunResult other_rules =
        run_interleave({"ctf", "replay", "meadow", "-", "--strategy", "shortest"}, {.input = live.dump()});
    EXPECT_EQ(other_rules.exit_code, 2);
    EXPECT_THAT(other_rules.err, HasSubstr("try 0 is illegal: under shortest, the next try belongs to red 1"));

    live["trace"].erase(live["trace"].size() - 1);
    const RunResult unfinished = run_interleave({"ctf", "replay", "meadow", "-"}, {.input = live.dump()});
    EXPECT_EQ(unfinished.exit_code, 1);
    EXPECT_THAT(unfinished.out, HasSubstr("The match is open"));
}

TEST(CtfCommands, RunTellsTheMatchAndWatchDrawsIt) {
    const RunOptions board{.input = "3,2,1\r\n0,0\r\n2,1\r\n1,0\r\n0,1\r\n"};
    EXPECT_EQ(run_interleave({"ctf", "run", "-"}, board).out,
              "<stdin>: 3 by 2, 1 a side; red sequential, blue sequential\n"
              "Round 1, red:    0 to (1, 1)\nRound 1, blue:   0 to (0, 0)\n"
              "Blue wins in round 1: blue 0 takes the flag.\n");
    EXPECT_THAT(run_interleave({"ctf", "run", "-", "--watch"}, board).out,
                HasSubstr("0 to (1, 1)\n RF  .  .\n b0 r0 BF\n"));
    EXPECT_EQ(document_of({"ctf", "run", "-", "--watch", "--json"}, board)["outcome"], "blue");
}

TEST(CtfCommands, SolveGivesATraceThatReplaysForEachOutcome) {
    const json solved = document_of({"ctf", "solve", "skirmish", "--json"});
    for (const std::string outcome : {"red", "blue", "draw"}) {
        EXPECT_EQ(solved["outcomes"][outcome]["rounds"], 5);
        const json replayed =
            document_of({"ctf", "replay", "skirmish", "-", "--outcome", outcome, "--json"}, {.input = solved.dump()});
        EXPECT_EQ(replayed["outcome"], outcome);
        EXPECT_EQ(replayed["rounds"], 5);
    }
}

TEST(CtfCommands, ALimitGivesUnknown) {
    const RunResult result = run_interleave({"ctf", "solve", "stampede", "--max-states", "50", "--json"});
    EXPECT_EQ(result.exit_code, 3);
    EXPECT_EQ(json::parse(result.out)["reason"], "states");
}

TEST(CtfCommands, TheTableHasEveryPairing) {
    const json pairings = document_of({"ctf", "table", "meadow", "--quantum", "6", "--json"})["pairings"];
    ASSERT_EQ(pairings.size(), 16U);
    EXPECT_EQ(pairings[7]["red"], "round-robin");
    EXPECT_EQ(pairings[7]["blue"], "fair");
    EXPECT_EQ(pairings[7]["outcomes"], json::parse(R"({"red": {"rounds": 6}, "blue": {"rounds": 4}})"));
}

TEST(CtfCommands, TheGraphHoldsEveryOrderAndEveryOutcome) {
    const json graph = document_of({"ctf", "graph", "crossroads", "--format", "json"});
    const json solved = document_of({"ctf", "solve", "crossroads", "--reduce", "none", "--json"});
    EXPECT_EQ(graph["states"].size(), solved["states"]);
    EXPECT_EQ(graph["transitions"].size(), solved["transitions"]);
    std::set<std::string> wins;
    for (const json& state : graph["states"]) wins.insert(state.value("win", "none"));
    EXPECT_THAT(wins, testing::ElementsAre("blue", "draw", "none", "red"));
}

TEST(CtfCommands, APuzzleBringsItsOwnStrategies) {
    EXPECT_EQ(document_of({"ctf", "solve", "5-fair-shares", "--json"})["settings"],
              json::parse(R"({"red": "fair", "blue": "round-robin", "quantum": 3})"));
}

TEST(CtfCommands, BadInputGetsItsPlaceAndCause) {
    const auto expect_refused = [](const RunResult& result, const std::string& message) {
        EXPECT_EQ(result.exit_code, 2);
        EXPECT_THAT(result.err, HasSubstr(message));
    };
    expect_refused(run_interleave({"ctf", "run", "skirmish", "--quantum", "0"}), "--quantum: the quantum must be");
    expect_refused(run_interleave({"ctf", "solve", "skirmish", "--red", "lottery"}), "--red: there is no strategy");
    expect_refused(run_interleave({"ctf", "solve", "nowhere"}), "there is no file `nowhere`");
    expect_refused(run_interleave({"ctf", "run", "-"}, {.input = "3 2 1\n0 0\n2 1\n1 7\n0 1\n"}),
                   "<stdin>:4:3: error: red player 0 is off the board");
}

TEST(CtfCommands, CtrlCEndsTheMatchAndBothTeams) {
    Process master(slow_match());
    ASSERT_TRUE(master.wait_for_output("The start"));
    const std::vector<pid_t> teams = children_of(master.id());
    ASSERT_EQ(teams.size(), 2U);
    kill(-master.id(), SIGINT);
    const RunResult result = master.wait();
    EXPECT_EQ(result.exit_code, 3);
    EXPECT_THAT(result.err, HasSubstr("the match was interrupted"));
    for (const pid_t team : teams) EXPECT_EQ(kill(team, 0), -1);
}

TEST(CtfCommands, AKilledTeamIsAnError) {
    Process master(slow_match());
    ASSERT_TRUE(master.wait_for_output("Round 1, blue"));
    const std::vector<pid_t> teams = children_of(master.id());
    ASSERT_EQ(teams.size(), 2U);
    kill(teams.back(), SIGKILL);
    const RunResult result = master.wait();
    EXPECT_EQ(result.exit_code, 3);
    EXPECT_THAT(result.err, HasSubstr("team's process was killed by signal 9"));
    EXPECT_EQ(kill(teams.front(), 0), -1);
}

}  // namespace
}  // namespace interleave::test
