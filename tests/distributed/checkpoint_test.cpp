// A saved search goes on to the same answer, and a bad checkpoint is refused and left alone.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <filesystem>
#include <map>
#include <random>

#include "solver/checkpoint/checkpoint_folder.h"
#include "solver/checkpoint/word_file.h"
#include "src/language/load.h"
#include "tests/distributed/thread_cluster.h"
#include "tests/random/tier.h"
#include "tests/support/temp_folder.h"

namespace interleave::test {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

class Checkpoints : public testing::Test {
protected:
    // Interrupts the search at rank 0's `polls`-th look at its limits.
    Solution run_for(int polls, unsigned ranks, const Machine& machine, const SolveOptions& options) {
        const auto adjust = [&](unsigned rank, SolveOptions& own) {
            if (rank == 0) own.search.is_interrupted = [&polls] { return --polls < 0; };
        };
        return solve_on_ranks(ranks, machine, options, checkpoint_, adjust);
    }

    [[nodiscard]] std::map<std::string, std::string> files() const {
        std::map<std::string, std::string> contents;
        for (const auto& entry : std::filesystem::directory_iterator(checkpoint_.folder)) {
            const std::string name = entry.path().filename().string();
            if (entry.is_regular_file()) contents[name] = folder_.read(name);
        }
        return contents;
    }

    void expect_refusal(const Machine& machine, const SolveOptions& options, const std::string& cause) {
        const auto before = files();
        EXPECT_THAT([&] { std::ignore = solve_on_ranks(2, machine, options, checkpoint_); },
                    ThrowsMessage<CheckpointError>(HasSubstr(cause)));
        EXPECT_TRUE(files() == before) << cause;
    }

    TempFolder folder_;
    CheckpointOptions checkpoint_{.folder = folder_.path()};
    Machine safe_ = machine_of_text(counter_level(3, 2));
    SolveOptions unreduced_{.reduce = Reduce::none};
};

// No run is long enough to finish alone, so each must start where the last one stopped.
TEST_F(Checkpoints, ShortRunsOnChangingRanksAddUpToTheSameAnswer) {
    const std::vector<std::pair<std::string, SolveOptions>> searches = {
        {counter_level(4, 2), unreduced_},
        {counter_level(random_levels::is_sanitized ? 3 : 4, 3), unreduced_},
        {counter_level(4, 3), {}},
        {counter_level(2, 3), {.minimize = Minimize::switches}},
        {late_widening_level(), unreduced_},
        {"Memory: relaxed\nCapacity: 3\nGLOBAL:\nint x;\nP[3]:\nfor (int i = 0; i < 2; i++) x++;\n", unreduced_},
    };
    std::mt19937 engine(1);  // NOLINT(cert-msc32-c,cert-msc51-cpp): the same stops on every run
    for (auto [text, options] : searches) {
        SCOPED_TRACE(text);
        const Machine machine = machine_of_text(text);
        Solution found{.reason = Reason::interrupted};
        int runs = 0;
        // Rebuilding the trace is not saved, so the runs grow until that fits in one.
        for (; found.reason == Reason::interrupted || found.stopped_by; ++runs) {
            options.search.workers = 1 + (engine() % 2);
            found = run_for(5 + (3 * runs) + static_cast<int>(engine() % 20), 1 + (engine() % 4), machine, options);
        }
        EXPECT_GT(runs, 2);
        EXPECT_EQ(gist_of(found, options), gist_of(solve(machine, options), options));
        EXPECT_EQ(found.bounds_staleness, machine.rules().memory == MemoryModel::relaxed);
        EXPECT_TRUE(files().empty());
    }
}

TEST_F(Checkpoints, AWinThatWasMetIsReportedAndTheSearchStaysSaved) {
    const Machine machine = machine_of_text("GLOBAL:\nint n;\nP[5]:\nn++; n++;\nFINALLY:\nDebug.Assert(n == 10);\n");
    const Solution found = solve_on_ranks(2, machine, {.search = {.max_states = 10'000}}, checkpoint_);
    EXPECT_EQ(found.stopped_by, Reason::states);
    EXPECT_FALSE(found.optimal);
    EXPECT_EQ(std::get<Replay>(replay(machine, found.trace)).win, WinKind::failure);
    EXPECT_TRUE(files().contains("manifest"));
}

TEST_F(Checkpoints, ALaterRunDoesNotStartOver) {
    const std::uint64_t first = run_for(25, 1, safe_, unreduced_).states;
    EXPECT_GE(run_for(1, 3, safe_, unreduced_).states, first);
    EXPECT_GT(first, 1'000U);
}

TEST_F(Checkpoints, AnotherSearchIsRefused) {
    run_for(25, 2, safe_, unreduced_);
    const auto changed = [](const Overrides& overrides) {
        return Machine(load_program("test.level", counter_level(3, 2), overrides));
    };
    expect_refusal(machine_of_text(counter_level(3, 1)), unreduced_, "another level");
    expect_refusal(changed({.constants = {{"K", "2"}}}), unreduced_, "another value of a constant");
    expect_refusal(changed({.goal = "deadlock"}), unreduced_, "another --goal");
    expect_refusal(changed({.memory = "tso"}), unreduced_, "another --memory");
    expect_refusal(changed({.allow = "reorder"}), unreduced_, "another --allow");
    expect_refusal(changed({.capacity = "3"}), unreduced_, "another --capacity");
    expect_refusal(safe_, {}, "another --reduce");
    expect_refusal(safe_, {.minimize = Minimize::switches, .reduce = Reduce::none}, "another --minimize");
    ++checkpoint_.build;
    expect_refusal(safe_, unreduced_, "another build");
}

TEST_F(Checkpoints, AFolderInUseIsRefused) {
    CheckpointFolder other(checkpoint_.folder, {});
    other.claim();
    expect_refusal(safe_, unreduced_, "another search is using");
}

TEST_F(Checkpoints, DamageIsRefused) {
    run_for(25, 2, safe_, unreduced_);
    const auto good = files();
    ASSERT_EQ(good.size(), 3U);
    for (const auto& [name, bytes] : good) {
        std::string flipped = bytes;
        flipped[bytes.size() / 2] ^= 1;
        for (const std::string& damaged : {flipped, bytes.substr(0, bytes.size() - 8), bytes + 'x', std::string()}) {
            folder_.write(name, damaged);
            expect_refusal(safe_, unreduced_, name + " is damaged");
        }
        folder_.write(name, bytes);
    }
    folder_.write("part-1-0.states", good.at("part-1-1.states"));
    expect_refusal(safe_, unreduced_, "belongs to another checkpoint");
    std::filesystem::remove(checkpoint_.folder + "/part-1-0.states");
    expect_refusal(safe_, unreduced_, "can't read");
}

TEST_F(Checkpoints, OtherFilesInTheFolderStay) {
    folder_.write("notes.txt", "mine");
    checkpoint_.interval = 0;
    EXPECT_EQ(solve_on_ranks(2, machine_of_text(counter_level(1, 1)), {}, checkpoint_).verdict, Verdict::safe);
    EXPECT_EQ(files(), (std::map<std::string, std::string>{{"notes.txt", "mine"}}));
}

}  // namespace
}  // namespace interleave::test
