// Each kind of win, limit and question, on a small program.
#include <gmock/gmock.h>

#include "solver/program/program_graph.h"
#include "solver/program/row_store.h"
#include "src/io/files.h"
#include "tests/programs/simple_search.h"
#include "tests/programs/subjects.h"
#include "tests/random/tier.h"
#include "tests/support/paths.h"

namespace interleave::program {
namespace {

using testing::Contains;
using testing::HasSubstr;

// Main starts a thread that runs `other`, runs `own`, joins the thread, and runs `last`.
Subject two_threads(const std::string& other, const std::string& own, const std::string& last = "",
                    const std::string& headers = "") {
    return subject_from(headers + R"(
using System.Diagnostics;
class Program {
    static int x, y, seen;
    static volatile int v;
    static readonly object a = new object(), b = new object();
    static readonly List<int> list = new List<int>();
    static readonly ManualResetEventSlim done = new ManualResetEventSlim();
    static void Main() {
        var thread = new Thread(() => { )" +
                        other + " });\nthread.Start();\n" + own + "\nthread.Join();\n" + last + "\n} }");
}

Subject lost_update(const std::string& headers = "") {
    return two_threads("x++;", "x++;", "Debug.Assert(x == 2);", headers);
}

Subject endless_counting() {
    return two_threads("while (true) Interlocked.Increment(ref x);", "while (true) Interlocked.Increment(ref y);");
}

// Solves it with and without reductions, which must agree.
Solution expect_win(const Subject& subject, WinKind win) {
    const Solution plain = solve(subject, bounded(Reduce::none));
    Solution found = solve(subject, bounded());
    EXPECT_EQ(plain.win, win);
    EXPECT_EQ(found.win, win);
    EXPECT_EQ(found.trace.moves.size(), plain.trace.moves.size());
    EXPECT_EQ(found.victim, plain.victim);
    expect_replays(subject, found);
    return found;
}

Solution expect_safe(const Subject& subject) {
    EXPECT_EQ(solve(subject, bounded(Reduce::none)).verdict, Verdict::safe);
    Solution found = solve(subject, bounded());
    EXPECT_EQ(found.verdict, Verdict::safe);
    return found;
}

TEST(RowStore, KeepsEachRowOnceAndGivesItBack) {
    Budget budget({});
    {
        RowStore store(budget);
        const auto row_for = [](std::uint32_t number) { return Row(number % 7, number * 0x01010101U); };
        std::map<Row, std::uint32_t> numbers;
        for (std::uint32_t number = 0; number < 2000; ++number) {
            const Row row = row_for(number % 1000);
            EXPECT_EQ(store.insert(row), numbers.try_emplace(row, numbers.size()).first->second);
        }
        for (const auto& [row, number] : numbers) {
            Row unpacked;
            unpack(store.bytes(number), unpacked);
            EXPECT_EQ(unpacked, row);
        }
        EXPECT_GT(budget.bytes(), 0U);
    }
    EXPECT_EQ(budget.bytes(), 0U);
}

TEST(ProgramWins, AFailureThatNeedsNoStaleReadAssumesSequential) {
    const Solution found = expect_win(lost_update(), WinKind::failure);
    EXPECT_TRUE(found.optimal);
    EXPECT_TRUE(found.assumes_sequential);
    EXPECT_FALSE(expect_win(lost_update("//! Memory: relaxed"), WinKind::failure).assumes_sequential);
}

TEST(ProgramWins, AStaleReadIsTriedWhenSequentialIsSafe) {
    const auto passing = [](const std::string& headers) {
        return two_threads("x = 1; y = 1;", "if (y == 1) Debug.Assert(x == 1);", "", headers);
    };
    EXPECT_FALSE(expect_win(passing(""), WinKind::failure).assumes_sequential);
    expect_safe(passing("//! Memory: sequential"));
    expect_safe(passing("//! Memory: tso"));
    expect_safe(two_threads("x = 1; v = 1;", "if (v == 1) Debug.Assert(x == 1);"));
}

TEST(ProgramWins, VolatileAccessesAloneCanBeStale) {
    expect_win(two_threads("v = 1; seen = Volatile.Read(ref x);", "Volatile.Write(ref x, 1); int mine = v;",
                           "Debug.Assert(mine + seen > 0);"),
               WinKind::failure);
}

TEST(ProgramWins, ExceptionUnsafeCallAndDeadlock) {
    expect_win(two_threads("x = 1;", "seen = 1 / (1 - x);"), WinKind::exception);
    expect_win(two_threads("list.Add(1);", "list.Add(2);"), WinKind::unsafe_call);
    expect_win(two_threads("lock (a) lock (b) x++;", "lock (b) lock (a) x++;"), WinKind::deadlock);
}

TEST(ProgramWins, ADataRaceOnlyWhereItIsAGoal) {
    expect_safe(two_threads("x = 1;", "seen = x;"));
    expect_win(two_threads("x = 1;", "seen = x;", "", "//! Goal: data-race"), WinKind::data_race);
    expect_safe(two_threads("v = 1;", "seen = v;", "", "//! Goal: data-race"));
}

TEST(ProgramWins, AHoistedFlagIsStuck) {
    expect_win(two_threads("while (x == 0) { }", "x = 1;"), WinKind::stuck);
    expect_safe(two_threads("while (v == 0) { }", "v = 1;"));
}

TEST(ProgramWins, OnlyForegroundThreadsAreOwedProgress) {
    const std::string start = "new Thread(() => { while (true) Thread.Sleep(1); }) { IsBackground = ";
    expect_safe(subject_from(start + "true }.Start();"));
    EXPECT_EQ(expect_win(subject_from(start + "false }.Start();"), WinKind::stuck).victim, 1);
}

TEST(ProgramWins, StarvationHasAFairLoop) {
    const std::string goal = "//! Goal: starvation\n//! Memory: sequential\n";
    const Subject subject = subject_from(goal + R"(
var gate = new object();
new Thread(() => { while (true) lock (gate) { } }) { IsBackground = true }.Start();
lock (gate) { })");
    const Solution found = expect_win(subject, WinKind::starvation);
    EXPECT_EQ(found.victim, 0);
    EXPECT_FALSE(found.optimal);
    ASSERT_TRUE(found.trace.loop);

    Trace idle = found.trace;
    idle.loop = idle.moves.size();
    EXPECT_THAT(std::get<JudgedTrace>(judge_trace(subject, idle)).replay.loop_fault, HasSubstr("never does"));
    expect_safe(two_threads("while (v == 0) { }", "v = 1;", "", "//! Goal: starvation"));
}

TEST(ProgramProofs, ARaceFreeProgramNeedsNoSecondSearch) {
    const Solution found = expect_safe(two_threads("lock (a) x++;", "lock (a) x++;", "Debug.Assert(x == 2);"));
    EXPECT_THAT(found.reductions, Contains("race-free"));
}

TEST(ProgramProofs, WithNoReductionEveryStateIsCounted) {
    const Subject subject = two_threads("x++;", "x++;");
    EXPECT_EQ(solve(subject, bounded(Reduce::none)).states, simple_search(subject, 100'000).value().states);
}

Verdict verdict_of_benchmark(const std::string& name, const compiler::Options& options = {}) {
    const std::string text = read_file(test::project_path("tools/bench/workloads/" + name), std::size_t{1} << 20);
    return solve(subject_of(compiler::compile({{name, text}}, options)), bounded()).verdict;
}

TEST(ProgramProofs, TheBenchmarksAreSafe) {
    EXPECT_EQ(verdict_of_benchmark("treiber-stack.cs"), Verdict::safe);
    compiler::Options sized;
    sized.overrides.constants = {{"Items", std::to_string(random_levels::by_tier(1, 3))}};
    EXPECT_EQ(verdict_of_benchmark("channel-pipeline.cs", sized), Verdict::safe);
}

TEST(ProgramLibrary, AWalkOfAConcurrentDictionaryMayMissAnEarlierKey) {
    expect_win(subject_from(R"(
var table = new System.Collections.Concurrent.ConcurrentDictionary<int, int>();
new Thread(() => { table[1] = 1; table[2] = 2; }).Start();
foreach (var pair in table) { System.Diagnostics.Debug.Assert(pair.Key == 1); break; })"),
               WinKind::failure);
}

TEST(ProgramHunts, FindADeepLostUpdateWithFewSwitches) {
    const std::string count = "for (int i = 0; i < 1000; i++) x++;";
    const Subject subject = two_threads(count, count, "Debug.Assert(x == 2000);");
    const Solution found = solve(subject, bounded());
    EXPECT_EQ(found.win, WinKind::failure);
    EXPECT_FALSE(found.optimal);
    EXPECT_LE(count_switches(found.trace.moves), 10);
    expect_replays(subject, found);
}

Solution hunted(const Subject& subject, std::uint64_t moves) {
    return solve(subject, {.search = {.max_states = moves}, .engine = Engine::hunt});
}

TEST(ProgramHunts, AreSeededAndReplayToAWin) {
    for (const Subject& subject : {lost_update(), two_threads("lock (a) lock (b) x++;", "lock (b) lock (a) x++;"),
                                   two_threads("x = 1; y = 1;", "if (y == 1) Debug.Assert(x == 1);")}) {
        const Solution found = hunted(subject, 100'000);
        ASSERT_TRUE(found.win);
        expect_replays(subject, found);
        EXPECT_EQ(hunted(subject, 100'000).trace, found.trace);
    }
}

TEST(ProgramHunts, BringManyThreadsToOnePoint) {
    const Subject subject = subject_from(R"(
var forks = Enumerable.Range(0, 20).Select(_ => new object()).ToArray();
for (int i = 0; i < 20; i++) {
    object left = forks[i], right = forks[(i + 1) % 20];
    new Thread(() => { lock (left) lock (right) { } }).Start();
})");
    const Solution found = hunted(subject, 5'000);
    EXPECT_EQ(found.win, WinKind::deadlock);
    expect_replays(subject, found);
}

TEST(ProgramHunts, KeepToLastTimeouts) {
    const Subject subject =
        two_threads("Task.Delay(10).Wait(); done.Set();", "Debug.Assert(done.Wait(5000));", "", "//! Timeouts: last");
    EXPECT_EQ(hunted(subject, 10'000).verdict, Verdict::unknown);
}

TEST(LastTimeouts, AWatchdogOutlastsWorkDelaysAndSpinning) {
    const std::string watchdog = "Debug.Assert(done.Wait(5000));";
    const std::string last = "//! Timeouts: last";
    expect_win(two_threads("done.Set();", watchdog), WinKind::failure);
    expect_safe(two_threads("done.Set();", watchdog, "", last));
    expect_safe(two_threads("Task.Delay(10).Wait(); done.Set();", watchdog, "", last));
    expect_win(two_threads("x = 1;", watchdog, "", last), WinKind::failure);
    expect_win(two_threads("while (v == 0) { }", watchdog, "", last), WinKind::failure);
    expect_safe(two_threads("while (v == 0) { }", "done.Wait(10); v = 1;", "", last));
}

TEST(LastTimeouts, DelaysThatAreBothNeededEndInEitherOrder) {
    expect_win(two_threads("done.Wait(20); v = 1;", "done.Wait(10); Debug.Assert(v == 0);", "", "//! Timeouts: last"),
               WinKind::failure);
}

TEST(ProgramLimits, ACutIsUnknownAndNamesItsLine) {
    const Subject subject = subject_from("int n = 0;\nn = Random.Shared.Next(1000);\nConsole.WriteLine(n);");
    const Solution found = solve(subject);
    EXPECT_EQ(found.verdict, Verdict::unknown);
    EXPECT_EQ(found.reason, Reason::capacity);
    ASSERT_EQ(found.cuts.size(), 1U);
    EXPECT_EQ(subject.image->places[found.cuts.front().place].line, 2);
    EXPECT_EQ(outcomes_of(subject).reason, Reason::capacity);
}

TEST(ProgramLimits, ATimerThatTicksThroughNewStatesIsCut) {
    const auto ticking = [](const std::string& callback) {
        return subject_from("int n = 0;\nusing var timer = new Timer(_ =>\n" + callback +
                            ", null, 0, 10);\nThread.Sleep(50);");
    };
    const Subject counting = ticking("Interlocked.Increment(ref n)");
    const Solution found = solve(counting, bounded());
    EXPECT_EQ(found.reason, Reason::capacity);
    ASSERT_FALSE(found.cuts.empty());
    EXPECT_THAT(found.cuts.front().cause, HasSubstr("timer"));
    EXPECT_EQ(counting.image->places[found.cuts.front().place].line, 2);
    EXPECT_EQ(solve(ticking("Interlocked.Exchange(ref n, 1)"), bounded()).verdict, Verdict::safe);
    EXPECT_EQ(solve(subject_from("for (int i = 0; i < 110; i++) await Task.Delay(1);"), bounded()).verdict,
              Verdict::safe);
}

TEST(ProgramLimits, EachLimitIsUnknown) {
    const Subject subject = endless_counting();
    const std::vector<std::pair<SearchOptions, Reason>> limits{
        {{.max_states = 100}, Reason::states},
        {{.max_memory = 1 << 18}, Reason::memory},
        {{.timeout = 0}, Reason::time},
        {{.is_interrupted = [] { return true; }}, Reason::interrupted}};
    for (const auto& [search, reason] : limits) {
        const Solution found = solve(subject, {.search = search});
        EXPECT_EQ(found.verdict, Verdict::unknown);
        EXPECT_EQ(found.reason, reason);
        EXPECT_EQ(outcomes_of(subject, {.search = search}).reason, reason);
    }
}

TEST(ProgramOptions, DepthFirstAndFewestSwitches) {
    const Subject subject = lost_update();
    const Solution deep = solve(subject, {.search = {.strategy = Strategy::dfs}});
    EXPECT_FALSE(deep.optimal);
    expect_replays(subject, deep);
    EXPECT_EQ(deep.win, WinKind::failure);

    const Solution calm = solve(subject, {.minimize = Minimize::switches});
    EXPECT_TRUE(calm.optimal);
    EXPECT_EQ(count_switches(calm.trace.moves), 2);
    expect_replays(subject, calm);
}

TEST(ProgramOptions, TheTraceDoesNotDependOnTheWorkers) {
    const Subject subject =
        two_threads("for (int i = 0; i < 5; i++) x++;", "for (int i = 0; i < 5; i++) x++;", "Debug.Assert(x != 2);");
    const Solution alone = solve(subject, {.search = {.workers = 1}});
    EXPECT_EQ(alone.win, WinKind::failure);
    EXPECT_EQ(solve(subject, {.search = {.workers = 4}}).trace, alone.trace);
}

TEST(ProgramHints, GiveTheMovesThatRemain) {
    const Subject subject = lost_update();
    const Solution whole = solve(subject);
    for (std::size_t count = 0; count <= whole.trace.moves.size(); ++count) {
        Trace played = whole.trace;
        played.moves.resize(count);
        const Solution rest = std::get<Solution>(hint(subject, played));
        EXPECT_EQ(rest.win, WinKind::failure);
        EXPECT_EQ(rest.trace.moves.size(), whole.trace.moves.size() - count);
    }
    const Outcomes outcomes = outcomes_of(subject);
    ASSERT_FALSE(outcomes.all.front().ending);
    EXPECT_EQ(std::get<Solution>(hint(subject, outcomes.all.front().trace)).verdict, Verdict::safe);
}

TEST(ProgramReplays, NameAnIllegalMove) {
    const Subject subject = lost_update();
    const auto refusal = [&](const Trace& trace) { return std::get<IllegalMove>(judge_trace(subject, trace)); };
    EXPECT_THAT(refusal({.moves = {{.thread = 7}}}).reason, HasSubstr("thread 7"));
    EXPECT_THAT(refusal({.moves = {{.choice = {3}}}}).reason, HasSubstr("choice"));
    EXPECT_THAT(refusal({.loop = 1}).reason, HasSubstr("past the end"));
    Trace longer = solve(subject).trace;
    longer.moves.emplace_back();
    EXPECT_EQ(refusal(longer).index, longer.moves.size() - 1);
    EXPECT_EQ(std::get<JudgedTrace>(judge_trace(subject, {})).replay.outcome, Outcome::open);
}

TEST(ProgramOutcomes, JoinThePiecesOfALine) {
    std::vector<std::string> texts;
    for (const RunOutcome& outcome :
         outcomes_of(two_threads("Console.Write(\"a\");", "Console.Write(\"b\");", "Console.Write(\"\\nc\");")).all)
        texts.push_back(text_of(outcome));
    EXPECT_THAT(texts, testing::ElementsAre("ab\nc\n", "ba\nc\n"));
}

TEST(ProgramOutcomes, EndAfterAnyPrintOfABackgroundThreadThatIsLeftAlone) {
    const auto endings_after_main = [](const std::string& body) {
        const Subject subject = subject_from(
            "var main = new ManualResetEventSlim();\n"
            "new Thread(() => { main.Wait(); " +
            body +
            " }) { IsBackground = true }.Start();\n"
            "Console.WriteLine(0);\nmain.Set();");
        std::vector<std::string> texts;
        for (const RunOutcome& outcome : outcomes_of(subject).all) {
            if (!outcome.ending) texts.push_back(text_of(outcome));
        }
        return texts;
    };
    EXPECT_THAT(endings_after_main(R"(Console.Write(1); Console.WriteLine(2); Console.WriteLine("3\n4");)"),
                testing::ElementsAre("0\n", "0\n1\n", "0\n12\n", "0\n12\n3\n4\n"));
    EXPECT_THAT(endings_after_main("Console.WriteLine(1); throw new Exception();"),
                testing::ElementsAre("0\n", "0\n1\n"));
}

TEST(ProgramGraphs, HoldTheShortestWin) {
    for (const Subject& subject :
         {lost_update("//! Memory: sequential"), two_threads("while (x == 0) { }", "x = 1;")}) {
        const Solution found = solve(subject);
        Budget budget(bounded().search);
        const ProgramGraph graph(subject, budget);
        EXPECT_TRUE(graph.graph().is_complete());
        EXPECT_EQ(graph.map_wins(budget).distance(0), found.trace.moves.size());
        EXPECT_EQ(graph.trace_along(graph.follow(found.trace)), found.trace);
    }
}

TEST(ProgramGraphs, StopAtADepth) {
    Budget budget({});
    const ProgramGraph graph(endless_counting(), budget, 6);
    EXPECT_FALSE(graph.graph().is_complete());
    EXPECT_FALSE(graph.map_wins(budget).distance(0));
}

}  // namespace
}  // namespace interleave::program
