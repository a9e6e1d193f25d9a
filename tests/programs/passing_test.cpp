// Moves that are passed, with no packing, lead where the same moves lead when they are played.
#include <gtest/gtest.h>

#include <random>
#include <vector>

#include "solver/program/program_space.h"
#include "tests/programs/random_program.h"
#include "tests/programs/subjects.h"
#include "tests/random/tier.h"

namespace interleave::program {
namespace {

void expect_same_end(const Subject& subject, unsigned seed) {
    const auto machine = machine_for(subject);
    runtime::Playback played(*machine);
    runtime::Playback passed(*machine);
    std::minstd_rand random(seed + 1);
    for (int made = 0; made < 60 && !played.expand().successors.empty(); ++made) {
        const auto successors = played.expand().successors;
        runtime::Move move = successors[random() % successors.size()].move;
        const runtime::Story story = played.play(move).value();
        move.thread = story.thread;
        const bool continues = story.successor.result == runtime::Result::continues;
        ASSERT_EQ(passed.pass(move), continues);
        if (!continues) break;
    }
    EXPECT_EQ(passed.state(), played.state());
    EXPECT_EQ(passed.serials(), played.serials());
}

TEST(PassedMoves, LeadWherePlayedOnesDoInRandomPrograms) {
    for (unsigned seed = 0; seed < random_levels::by_tier(random_levels::is_sanitized ? 4 : 20, 1000); ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        const Subject subject = subject_from(random_program(seed));
        expect_same_end(subject.prefers_sequential ? as_sequential(subject) : subject, seed);
    }
}

TEST(PassedMoves, GiveOutTheHashCodesOfGarbageAgain) {
    expect_same_end(as_sequential(subject_from(R"(
class P { static object o; static int n;
    static void Work() { while (true) { o = new object(); n += o.GetHashCode(); } }
    static void Main() { new Thread(Work).Start(); Work(); } })")),
                    1);
}

}  // namespace
}  // namespace interleave::program
