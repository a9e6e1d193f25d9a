// --checkpoint and --distributed as a user runs them: real processes, signals and MPI.
#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <unistd.h>

#include <csignal>
#include <nlohmann/json.hpp>
#include <random>
#include <thread>

#include "tests/distributed/thread_cluster.h"
#include "tests/random/tier.h"
#include "tests/support/process.h"

namespace interleave::test {
namespace {

using testing::HasSubstr;
using Words = std::vector<std::string>;

Words operator+(Words words, const Words& more) {
    words.insert(words.end(), more.begin(), more.end());
    return words;
}

std::string counts_in(const RunResult& run) {
    const auto json = nlohmann::json::parse(run.out);
    return json["verdict"].dump() + ' ' + json["states"].dump() + ' ' + json["transitions"].dump();
}

class LongSearch : public testing::Test {
protected:
    [[nodiscard]] Words solving(int rounds) const {
        return {interleave_path(), "solve", level_, "--json", "--reduce", "none", "-D", "K=" + std::to_string(rounds)};
    }
    [[nodiscard]] Words saving() const { return {"--checkpoint", folder_.path() + "/saved"}; }
    [[nodiscard]] Words saving_often() const { return saving() + Words{"--checkpoint-interval", "0.01"}; }

    TempFolder folder_;
    std::string level_ = folder_.write("counter.level", counter_level(3, 2));
};

TEST_F(LongSearch, ASignalSavesItAndTheFolderIsItsAlone) {
    Process first(solving(40) + saving() + Words{"--progress"});
    ASSERT_TRUE(first.wait_for_output("searching"));
    EXPECT_THAT(run_program(solving(40) + saving()).err, HasSubstr("another search is using"));
    first.signal(SIGTERM);
    const RunResult stopped = first.wait();
    EXPECT_EQ(stopped.exit_code, 3);
    EXPECT_THAT(stopped.out, HasSubstr("interrupted"));
    EXPECT_THAT(stopped.err, HasSubstr("saved"));
    EXPECT_THAT(run_program(solving(40) + saving() + Words{"--timeout", "0.01"}).err, HasSubstr("going on from"));
    const RunResult other = run_program(solving(3) + saving());
    EXPECT_EQ(other.exit_code, 2);
    EXPECT_THAT(other.err, HasSubstr("another value of a constant"));
}

TEST_F(LongSearch, KillsAtRandomMomentsChangeNothing) {
    const int rounds = static_cast<int>(random_levels::by_tier(5, 9));
    std::mt19937 engine(1);  // NOLINT(cert-msc32-c,cert-msc51-cpp): the moments vary enough by themselves
    for (unsigned kills = 0; kills < random_levels::by_tier(4, 20); ++kills) {
        Process run(solving(rounds) + saving_often());
        if (!run.wait_for_output("saved")) break;
        std::this_thread::sleep_for(std::chrono::microseconds(engine() % 60'000));
        run.signal(SIGKILL);
        EXPECT_NE(run.wait().exit_code, 2);
    }
    EXPECT_EQ(counts_in(run_program(solving(rounds) + saving())), counts_in(run_program(solving(rounds))));
}

// A limit on the size of files makes writes fail as a full disk does.
TEST_F(LongSearch, AFailedSaveKeepsTheLastCheckpoint) {
    EXPECT_EQ(run_program(solving(4) + saving() + Words{"--max-states", "20000"}).exit_code, 3);
    const Words cramped = {"sh", "-c", "trap '' XFSZ; ulimit -f 64; exec \"$@\"", "sh"};
    const RunResult failed = run_program(cramped + solving(4) + saving() + Words{"--max-states", "60000"});
    EXPECT_THAT(failed.err, HasSubstr("earlier checkpoint is kept"));
    const RunResult resumed = run_program(solving(4) + saving());
    EXPECT_THAT(resumed.err, HasSubstr("going on from"));
    EXPECT_EQ(counts_in(resumed), counts_in(run_program(solving(4))));
}

TEST_F(LongSearch, WhatCannotBeSavedIsRefusedByName) {
    for (const Words& option : {Words{"--goal", "stuck"}, {"--goal", "starvation"}, {"--strategy", "dfs"}}) {
        const RunResult run = run_program(solving(3) + saving() + option);
        EXPECT_EQ(run.exit_code, 2);
        EXPECT_THAT(run.err, HasSubstr(option[1]));
    }
}

class OverMpi : public LongSearch {
protected:
    void SetUp() override {
        if (std::string_view(INTERLEAVE_MPIEXEC).empty()) GTEST_SKIP() << "built without MPI";
    }

    // Over shared memory and the loopback interface only, and without spinning when cores are few.
    [[nodiscard]] static Words on_ranks(int ranks, const Words& command) {
        Words words = {"env", "ASAN_OPTIONS=detect_leaks=0", INTERLEAVE_MPIEXEC, "-n", std::to_string(ranks)};
        if (geteuid() == 0) words.emplace_back("--allow-run-as-root");
        return words + Words{"--oversubscribe", "--bind-to", "none"} + Words{"--mca", "mpi_yield_when_idle", "1"} +
               Words{"--mca", "pml", "ob1", "--mca", "btl", "self,vader", "--mca", "oob_tcp_if_include", "lo"} +
               command + Words{"--distributed"};
    }
};

TEST_F(OverMpi, CountsAreThoseOfOneProcessAndSurviveAChangeOfRanks) {
    EXPECT_EQ(run_program(on_ranks(2, solving(4) + saving() + Words{"--max-states", "20000"})).exit_code, 3);
    const RunResult resumed = run_program(on_ranks(3, solving(4) + saving()));
    EXPECT_EQ(resumed.exit_code, 0) << resumed.err;
    EXPECT_THAT(resumed.err, HasSubstr("going on from"));
    EXPECT_EQ(counts_in(resumed), counts_in(run_program(solving(4))));
}

TEST_F(OverMpi, OnlyTheFirstRankReadsAndPrints) {
    const Words command = {interleave_path(), "solve", "-", "--json"};
    const RunResult won = run_program(on_ranks(2, command), {.input = counter_level(2, 3)});
    EXPECT_EQ(won.exit_code, 1);
    EXPECT_EQ(nlohmann::json::parse(won.out)["trace"],
              nlohmann::json::parse(run_program(command, {.input = counter_level(2, 3)}).out)["trace"]);

    const RunResult bad = run_program(on_ranks(2, command), {.input = "A:\nnonsense = 1;\n"});
    EXPECT_EQ(bad.exit_code, 2);
    EXPECT_THAT(bad.err, HasSubstr("<stdin>:2:1"));
    EXPECT_EQ(bad.err.find("<stdin>:2:1"), bad.err.rfind("<stdin>:2:1"));
}

TEST_F(OverMpi, ARankThatDiesLeavesNoVerdict) {
    const std::string script = "[ \"$OMPI_COMM_WORLD_RANK\" != 1 ] || echo \"victim $$.\" >&2; exec \"$@\"";
    Process job(on_ranks(2, Words{"sh", "-c", script, "sh"} + solving(40) + Words{"--progress"}));
    ASSERT_TRUE(job.wait_for_output("victim") && job.wait_for_output("searching"));
    const std::string err = job.err();
    kill(std::stoi(err.substr(err.find("victim ") + std::string_view("victim ").size())), SIGKILL);
    const RunResult ended = job.wait();
    EXPECT_GT(ended.exit_code, 3);
    EXPECT_EQ(ended.out, "");
}

}  // namespace
}  // namespace interleave::test
