// Live matches: they keep the rules, they end, and they leave nothing behind.
#include "game/match/live_match.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>
#include <nlohmann/json.hpp>

#include "solver/ctf/solve.h"
#include "src/ctf/trace_file.h"
#include "src/ctf/trace_json.h"
#include "tests/ctf/boards.h"
#include "tests/random/tier.h"

namespace interleave::ctf {
namespace {

using testing::HasSubstr;

constexpr std::chrono::minutes long_enough{2};

Rules long_match() {
    return {board_from("30 4 3  0 0  29 3  1 1 2 2 3 3  28 0 27 1 26 2"), {}};
}

bool has_children() {
    return waitpid(-1, nullptr, WNOHANG) != -1;
}

// Plays a match in which `act` is given the teams' processes after the third turn. Returns the fault.
std::string fault_after(const std::function<void(const PerTeam<int>&)>& act,
                        LiveOptions options = {.turn_timeout = long_enough}) {
    PerTeam<int> processes;
    options.on_start = [&](const Match&, const PerTeam<int>& ids) { processes = ids; };
    options.on_turn = [&](const Match& match) {
        if (match.turns().size() == 3) act(processes);
    };
    try {
        const Rules rules = long_match();
        static_cast<void>(play_live(rules, options));
    } catch (const MatchFault& fault) {
        return fault.what();
    }
    return "no fault";
}

void stop_process(int id) {
    kill(id, SIGSTOP);
    siginfo_t stopped{};
    waitid(P_PID, id, &stopped, WSTOPPED | WNOWAIT);
}

TEST(LiveMatch, EndsInAnOutcomeThatTheSolverFoundByATraceThatReplays) {
    for (unsigned seed = 0; seed < random_levels::by_tier(64, 2000); ++seed) {
        SCOPED_TRACE(seed);
        const Rules rules = random_rules(seed);
        const Match live = play_live(rules, {.turn_timeout = long_enough});
        const Match replayed = replay(rules, JsonFile("trace", json_of(live.trace()).dump()));
        ASSERT_EQ(replayed.outcome(), live.outcome());
        ASSERT_EQ(replayed.round(), live.round());
        const Solution solution = solve(Match(rules), {.workers = 1});
        ASSERT_LE(solution.endings.at(live.outcome().value()).round(), live.round());
    }
    EXPECT_FALSE(has_children());
}

TEST(LiveMatch, TheOperatingSystemDecidesTheOrder) {
    const Rules rules = long_match();
    const std::vector<Try> first = play_live(rules).trace();
    bool has_differed = false;
    for (int run = 0; run < 1000 && !has_differed; ++run) has_differed = play_live(rules).trace() != first;
    EXPECT_TRUE(has_differed);
}

TEST(LiveMatch, EachTeamIsAProcessWithAThreadForEachPlayer) {
    const auto count_threads = [](const PerTeam<int>& processes) {
        EXPECT_NE(processes.red, processes.blue);
        for (const Team team : teams) {
            const std::filesystem::directory_iterator threads("/proc/" + std::to_string(processes[team]) + "/task");
            EXPECT_GT(std::distance(begin(threads), end(threads)), 3);
        }
    };
    EXPECT_EQ(fault_after(count_threads), "no fault");
}

TEST(LiveMatch, ATeamThatDiesEndsTheMatch) {
    for (const Team team : teams) {
        EXPECT_THAT(fault_after([&](const PerTeam<int>& processes) { kill(processes[team], SIGKILL); }),
                    HasSubstr("the " + std::string(name_of(team)) + " team's process was killed by signal 9"));
        EXPECT_FALSE(has_children());
    }
}

TEST(LiveMatch, ATeamThatHangsEndsTheMatch) {
    EXPECT_THAT(fault_after([](const PerTeam<int>& processes) { stop_process(processes.blue); },
                            {.turn_timeout = std::chrono::seconds(1)}),
                HasSubstr("team's process hung: it gave no answer for 1 s"));
    EXPECT_FALSE(has_children());
}

TEST(LiveMatch, AnInterruptEndsTheMatch) {
    bool is_interrupted = false;
    EXPECT_EQ(fault_after([&](const PerTeam<int>&) { is_interrupted = true; },
                          {.turn_timeout = long_enough, .is_interrupted = [&] { return is_interrupted; }}),
              "the match was interrupted in round 2");
    EXPECT_FALSE(has_children());
}

TEST(LiveMatch, AKilledMasterTakesBothTeamsWithItEvenAStoppedOne) {
    prctl(PR_SET_CHILD_SUBREAPER, 1);  // so that orphans come to this process
    if (fork() == 0) {
        fault_after([](const PerTeam<int>& processes) {
            stop_process(processes.red);
            kill(getpid(), SIGKILL);
        });
        _exit(0);
    }
    for (int process = 0; process < 3; ++process) {
        int status = 0;
        ASSERT_GT(wait(&status), 0);
        EXPECT_TRUE(WIFSIGNALED(status));
    }
    EXPECT_FALSE(has_children());
    prctl(PR_SET_CHILD_SUBREAPER, 0);
}

}  // namespace
}  // namespace interleave::ctf
