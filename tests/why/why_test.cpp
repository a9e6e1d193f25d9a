#include "solver/why/why.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <random>

#include "solver/program/load.h"
#include "solver/program/program_space.h"
#include "solver/program/solve.h"
#include "src/language/load.h"
#include "src/shipped/shipped.h"
#include "tests/cli/fixtures.h"
#include "tests/random/tier.h"

namespace interleave::why {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

Machine level_of(const std::string& text) {
    return Machine(load_program("why.level", text));
}

// A step for each digit.
Trace steps_by(std::string_view threads) {
    Trace trace;
    for (const char digit : threads) trace.moves.push_back({.thread = ThreadId{digit - '0'}});
    return trace;
}

Explanation explain_played(const Machine& machine, const Trace& trace) {
    return explain(machine, trace, {std::get<Replay>(replay(machine, trace)).win.value()}, Effort::thorough);
}

Explanation explain_solved(const std::string& text) {
    const Machine machine = level_of(text);
    const Solution solution = solve(machine, {.search = {.workers = 1}});
    return explain(machine, solution.trace, {solution.win.value(), solution.victim});
}

Explanation explain_program(const std::string& text) {
    const program::Subject subject = program::subject_of(compiler::compile({{"Program.cs", text}}));
    const program::Solution solution = program::solve(subject, {.search = {.workers = 1}});
    const auto machine = program::machine_for(solution.assumes_sequential ? program::as_sequential(subject) : subject);
    return explain(*machine, solution.trace, {solution.win.value(), solution.victim});
}

std::vector<std::string> texts_of(const Explanation& explanation) {
    std::vector<std::string> texts;
    for (const Cause& cause : explanation.causes) texts.push_back(cause.text);
    return texts;
}

TEST(Why, ALostUpdateNeedsOneSwitch) {
    const Explanation why = explain_played(level_of(test::lost_update), steps_by("01102"));
    EXPECT_EQ(why.summary, "Of 3 context switches, 1 matters.");
    ASSERT_THAT(texts_of(why),
                ElementsAre("WORKER[1] reads `counter` = 0 (line 6) before WORKER[0] writes `counter` = 1 (line 6)."));
    EXPECT_EQ(why.causes[0].switch_before, 1);
    EXPECT_EQ(why.causes[0].accesses.at(0).move, 1);
    EXPECT_EQ(why.causes[0].accesses.at(1).move, 3);
    EXPECT_TRUE(why.is_complete);
}

TEST(Why, HarmlessSwitchesInsideOtherUpdatesGetNoBlame) {
    const Machine machine = level_of(
        "GLOBAL:\nint n;\nA:\n;\n;\nn++;\nn++;\nn++;\nB:\n;\n;\n;\nn++;\n;\n;\nFINALLY:\nDebug.Assert(n == 4);\n");
    // B idles inside A's first and third updates, and makes its own inside the second.
    const Explanation why = explain_played(machine, steps_by("01010100110101"
                                                             "02"));
    ASSERT_THAT(texts_of(why), ElementsAre("B reads `n` = 1 (line 13) before A writes `n` = 2 (line 7)."));
    EXPECT_EQ(why.causes[0].switch_before, 8);
}

TEST(Why, RoundsOfASpinGetNoBlame) {
    const Machine machine =
        level_of("GLOBAL:\nbool go;\nint x;\nA:\n;\ngo = true;\nx = 1;\nB:\nwhile (!go) ;\nDebug.Assert(x == 1);\n");
    const Explanation why = explain_played(machine, steps_by("11011110"
                                                             "11"));
    EXPECT_THAT(texts_of(why), ElementsAre("B reads `x` = 0 (line 10) before A can write `x` (line 7)."));
}

TEST(Why, ADeadlockNamesTheLocksTaken) {
    const Explanation why = explain_solved(test::two_locks);
    ASSERT_THAT(texts_of(why),
                ElementsAre("ONE locks `a` (line 6), and TWO locks `b` (line 11) before ONE can lock `b` (line 7)."));
    EXPECT_EQ(why.causes[0].accesses.at(0).text, "locks `a`");
    EXPECT_EQ(why.causes[0].accesses.at(1).text, "locks `b`");
}

TEST(Why, ARaceForALockNamesWhatIsDoneUnderIt) {
    const Explanation why = explain_solved(
        "GLOBAL:\nobject m;\nint left = 1;\nINVARIANT:\nleft >= 0;\nT[2]:\nbool any;\nlock (m) any = left > 0;\n"
        "if (any) lock (m) left--;\n");
    ASSERT_EQ(why.causes.size(), 1U);
    EXPECT_EQ(why.causes[0].accesses.at(0).text, "reads `left` = 1");
    EXPECT_THAT(why.causes[0].accesses.at(1).text, HasSubstr("writes `left`"));
}

TEST(Why, AWinWithNoSwitchSaysSo) {
    const Explanation race = explain_solved("GLOBAL:\nint x;\nA:\nx = 1;\nB:\nDebug.Assert(x == 1);\n");
    EXPECT_EQ(race.summary, "It takes no context switch: B does it alone.");
    EXPECT_THAT(texts_of(race), ElementsAre("B reads `x` = 0 (line 6) before A can write `x` (line 4)."));
    EXPECT_THAT(explain_solved("A:\nfailure;\n").causes, IsEmpty());
    EXPECT_EQ(explain_solved("T[2]:\ncritical_section();\n").summary, "It is broken before any move.");
}

TEST(Why, ASignalThatComesFirstNeedsNoInterruption) {
    const Machine machine =
        level_of("GLOBAL:\nobject m;\nA:\nlock (m) Monitor.Pulse(m);\nB:\nlock (m) Monitor.Wait(m);\n");
    const Explanation why = explain_played(machine, steps_by("00011"));
    EXPECT_EQ(why.summary, "No thread has to be interrupted, but their order matters.");
    EXPECT_THAT(texts_of(why), ElementsAre(HasSubstr("before B waits on `m` (line 6).")));
}

TEST(Why, AStaleReadNamesTheWriteThatItMissed) {
    const Explanation why = explain_solved(
        "Memory: relaxed\nGLOBAL:\nint data;\nbool ready;\nA:\ndata = 1;\nready = true;\nB:\n"
        "if (ready) Debug.Assert(data == 1);\n");
    ASSERT_THAT(texts_of(why), ElementsAre("A writes `data` = 1 (line 6), but B still reads `data` = 0 (line 9)."));
    EXPECT_EQ(why.causes[0].switch_before, std::nullopt);
}

TEST(Why, ALoopNamesTheChanceThatIsLost) {
    const Explanation why =
        explain_solved("Goal: starvation\nGLOBAL:\nobject m;\nT[2]:\nwhile (true) {\nlock (m) progress();\n}\n");
    EXPECT_THAT(why.summary, HasSubstr("has a chance to make progress, and loses it"));
    EXPECT_THAT(texts_of(why), ElementsAre(HasSubstr("can lock `m` (line 6).")));
}

TEST(Why, AStuckEndIsJudgedByASearch) {
    const Explanation why = explain_solved(
        "Goal: stuck\nGLOBAL:\nbool[] up = new bool[2];\nT[2]:\nup[me] = true;\nwhile (up[1 - me]) ;\nup[me] = "
        "false;\n");
    EXPECT_THAT(texts_of(why),
                ElementsAre("T[1] writes `up[1]` = true (line 5) before T[0] can read `up[1]` (line 6)."));
}

TEST(Why, AVeryLongTraceIsNotTriedAndNothingIsSaidOfItsSwitches) {
    const Machine machine = level_of(
        "GLOBAL:\nint n;\nT[2]:\nfor (int i = 0; i < 250000; i++) {}\nn++;\nFINALLY:\nDebug.Assert(n == 2);\n");
    std::string threads;
    for (int step = 0; step < 500'004; ++step) threads += "01";
    const Explanation why = explain(machine, steps_by(threads + '2'), {WinKind::failure}, Effort::thorough);
    EXPECT_FALSE(why.is_complete);
    EXPECT_EQ(why.summary, "This trace is too large to try in other orders.");
    EXPECT_THAT(why.causes, IsEmpty());
}

// Nothing if this walk wins nothing.
std::optional<Trace> random_win(const Machine& machine, std::mt19937& random) {
    constexpr std::size_t longest = 150;
    Trace trace;
    for (State state = machine.first_state(); trace.moves.size() < longest;) {
        std::vector<Transition> all = machine.transitions(state);
        std::erase_if(all, [](const Transition& each) { return each.report.result == MoveResult::cut; });
        if (all.empty()) break;
        const Transition& next = all[random() % all.size()];
        trace.moves.push_back(next.move);
        if (next.report.result != MoveResult::continues) return next.report.win ? std::optional(trace) : std::nullopt;
        state = next.next;
        if (machine.win_at(state)) return trace;
    }
    return std::nullopt;
}

void expect_to_be_of(const Trace& trace, const Cause& cause) {
    if (const std::optional<std::size_t> at = cause.switch_before) {
        EXPECT_NE(trace.moves.at(*at - 1).thread, trace.moves.at(*at).thread) << cause.text;
    }
    for (const Access& access : cause.accesses) {
        if (!access.move) continue;
        EXPECT_EQ(trace.moves.at(*access.move).thread, access.thread) << cause.text;
    }
    if (cause.accesses.size() < 2) return;
    EXPECT_NE(cause.accesses[0].thread, cause.accesses[1].thread) << cause.text;
    EXPECT_LE(cause.accesses[0].move.value_or(trace.moves.size()), cause.accesses[1].move.value_or(trace.moves.size()))
        << cause.text;
}

TEST(Why, AimlessPlayOnShippedLevelsGetsAFewCausesFromItsOwnMoves) {
    std::mt19937 random(1);  // NOLINT(cert-msc51-cpp)
    int wins = 0;
    int switches = 0;
    std::size_t causes = 0;
    for (const EmbeddedFile& file : shipped_files_of_type(".level")) {
        if (file.path.starts_with("manual/") || file.path.ends_with(".fixed.level")) continue;
        const auto loaded = program::load({{std::string(file.path), std::string(file.bytes)}}, {});
        if (!std::holds_alternative<Program>(loaded)) continue;
        const Machine machine(std::get<Program>(loaded));
        for (unsigned walk = 0; walk < random_levels::by_tier(4, 100); ++walk) {
            const std::optional<Trace> trace = random_win(machine, random);
            if (!trace) continue;
            SCOPED_TRACE(file.path);
            const Explanation why = explain_played(machine, *trace);
            EXPECT_TRUE(why.is_complete);
            for (const Cause& cause : why.causes) expect_to_be_of(*trace, cause);
            ++wins;
            switches += count_switches(trace->moves);
            causes += why.causes.size();
        }
    }
    EXPECT_GT(wins, 50);
    EXPECT_GT(causes, wins * 3U / 4);
    EXPECT_LT(causes, switches / 4U);
}

TEST(Why, AProgramIsToldInItsOwnNames) {
    const Explanation why = explain_program(R"(int total = 0;
var adder = new Thread(() => total++);
adder.Start();
total++;
adder.Join();
System.Diagnostics.Debug.Assert(total == 2);
)");
    ASSERT_EQ(why.causes.size(), 1U);
    EXPECT_THAT(why.causes[0].text, HasSubstr("hread `adder`"));
    EXPECT_EQ(why.causes[0].accesses.at(0).text, "reads `total` = 0");
    EXPECT_EQ(why.causes[0].accesses.at(1).text, "writes `total` = 1");
}

TEST(Why, AProgramsDeadlockNamesItsLocks) {
    const Explanation why = explain_program(R"(object a = new(), b = new();
var other = new Thread(() => { lock (b) lock (a) { } });
other.Start();
lock (a) lock (b) { }
)");
    EXPECT_THAT(texts_of(why), ElementsAre("Main locks `a` (line 4), and thread `other` locks `b` (line 2) before Main "
                                           "can lock `b` (line 4)."));
}

TEST(Why, ARaceIsFoundThoughTheLoserEndsAloneInOneMove) {
    const Explanation why = explain_program(R"(int top = 1, below = 0;
var other = new Thread(() => Interlocked.Increment(ref top));
other.Start();
int seen = top;
seen += Volatile.Read(ref below);
Interlocked.Exchange(ref top, seen - 1);
other.Join();
System.Diagnostics.Debug.Assert(top == 1);
)");
    ASSERT_EQ(why.causes.size(), 1U);
    EXPECT_THAT(why.causes[0].text, testing::AllOf(HasSubstr("`top`"), HasSubstr("(line 2)"), HasSubstr("(line 6)")));
}

TEST(Why, ARaceIsFoundWithinATurn) {
    const Machine machine = level_of(
        "GLOBAL:\nSemaphoreSlim go;\nbool shut;\nA:\ngo.Release();\nshut = "
        "true;\nB:\ngo.Wait();\nDebug.Assert(!shut);\n");
    EXPECT_THAT(texts_of(explain_played(machine, steps_by("0011"))),
                ElementsAre("A writes `shut` = true (line 6) before B reads `shut` = true (line 9)."));
}

TEST(Why, SolvePrintsItAndAddsItToItsJson) {
    EXPECT_THAT(test::run_on(test::two_locks, {"solve"}).out,
                HasSubstr("Why it broke: The one context switch matters.\n- Move 2: ONE locks `a` (line 6), and TWO"));
    const nlohmann::json why = test::json_on(test::lost_update, {"solve"}, 0).at("why");
    EXPECT_EQ(why.at("complete"), true);
    EXPECT_EQ(why.at("causes").at(0).at("switch_before"), 1);
    EXPECT_EQ(why.at("causes").at(0).at("accesses").at(0),
              nlohmann::json({{"thread", 1}, {"move", 1}, {"line", 6}, {"text", "reads `counter` = 0"}}));
    EXPECT_FALSE(test::json_on(test::lost_update, {"solve", "-D", "N=1"}, 1).contains("why"));
}

}  // namespace
}  // namespace interleave::why
