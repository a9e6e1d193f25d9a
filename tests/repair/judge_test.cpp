// Honest repairs are accepted, and each way of cheating is refused by its rule.
#include "solver/repair/judge.h"

#include <gmock/gmock.h>

#include <filesystem>
#include <map>

#include "src/shipped/shipped.h"
#include "tests/repair/shipped_levels.h"
#include "tests/support/paths.h"

namespace interleave {
namespace {

using testing::HasSubstr;

struct Edit {
    std::string old;
    std::string with;
};

struct Case {
    std::string name;
    std::string level;
    std::vector<Edit> edits;
    std::string outcome;  // the rule, or the verdict if none is broken
};

constexpr const char* exclusion = R"(Goal: critical-section
GLOBAL:
int busy; object gate;
T[2]:
while (busy != 0) { }
busy = 1;
critical_section();
busy = 0;
)";

constexpr const char* counting = R"(Goal: failure
GLOBAL:
const int N = 2;
int counter = 0; object gate;
void Add(ref int x) { x++; }
A:
counter++;
B:
counter += 1;
FINALLY:
Debug.Assert(counter == N);
)";

constexpr const char* guarded = R"(GLOBAL:
int counter, done; object gate;
void Crash() { failure; }
T[2]:
counter++;
Interlocked.Increment(ref done);
if (done == 2 && counter != 2) { Crash(); }
)";

constexpr const char* tearing =
    "GLOBAL:\nlong stamp;\nA:\nstamp = -1L;\nB:\nlong seen = stamp;\nDebug.Assert(seen == 0 || seen == -1);\n";

constexpr const char* watched = R"(GLOBAL:
const int MOST = 1;
int inside, other; object gate;
void Note() { other = 1; }
INVARIANT:
inside <= MOST;
T[2]:
atomic { Note(); }
if (inside == 0) { inside++; inside--; }
)";

constexpr const char* queueing = R"(GLOBAL:
Queue<int> q; object gate;
A:
while (true) { if (q.Count < 2) q.Enqueue(1); }
B:
while (true) { if (q.Count > 0) q.Dequeue(); }
)";

constexpr const char* rendezvous = R"(GLOBAL:
SemaphoreSlim[] here = { new SemaphoreSlim(0), new SemaphoreSlim(0) };
T[2]:
here[1 - me].Wait(); here[me].Release();
Debug.Assert(true);
)";

constexpr const char* starving = R"(Goal: starvation
GLOBAL:
int taken, turn;
T[2]:
while (true) {
while (Interlocked.Exchange(ref taken, 1) == 1) { }
progress();
taken = 0;
}
)";

constexpr const char* looping = R"(GLOBAL:
int x; object gate;
A:
while (true) { x = 1; x = 0; }
B:
while (true) { int seen = x; Debug.Assert(seen == 0); }
)";

constexpr const char* second_round = R"(GLOBAL:
int x;
T[2]:
for (int i = 0; i < 2; i++) { if (i == 0) await (Interlocked.Exchange(ref x, 1) == 0); critical_section(); x = 0; }
)";

constexpr const char* helped = R"(GLOBAL:
int a, b; object gate;
bool AreEqual() => a == b;
int Gap() { return a - b; }
A:
a++; b++;
B:
Debug.Assert(AreEqual()); Debug.Assert(Gap() == 0);
)";

constexpr const char* dining = R"(GLOBAL:
object a; object b;
A:
lock (a) lock (b) business_logic();
B:
lock (b) lock (a) business_logic();
)";

std::vector<Case> honest_cases() {
    const Edit safe_queue = {"Queue<int>", "ConcurrentQueue<int>"};
    return {
        {"Lock", exclusion, {{"critical_section();", "lock (gate) { critical_section(); }"}}},
        {"SpinLock", exclusion, {{"busy != 0", "Interlocked.Exchange(ref busy, 1) != 0"}}},
        {"RetryLoop",
         exclusion,
         {{"critical_section();",
           "while (true) { if (Monitor.TryEnter(gate)) { critical_section(); Monitor.Exit(gate); break; } }"}}},
        {"IntoAMethod",
         exclusion,
         {{"critical_section();", "Work();"}, {"T[2]:", "void Work() { lock (gate) critical_section(); }\nT[2]:"}}},
        {"NoHeadersAndOtherLayout",
         counting,
         {{"Goal: failure\n", ""},
          {"counter == N", " (counter==2) /* ! */, \"lost\""},
          {"counter++;", "lock (gate) counter++;"},
          {"counter += 1;", "lock (gate) Add(ref counter);"}}},
        {"CompareAndSwap",
         guarded,
         {{"counter++;",
           "int old; do { old = counter; } while (Interlocked.CompareExchange(ref counter, old + 1, old) != old);"}}},
        {"WholeReads",
         tearing,
         {{"stamp = -1L", "Interlocked.Exchange(ref stamp, -1L)"}, {"= stamp;", "= Interlocked.Read(ref stamp);"}}},
        {"KeepingAnAtomic", watched, {{"if (inside == 0)", "lock (gate)"}}},
        {"DroppingAnAtomic", watched, {{"if (inside == 0)", "lock (gate)"}, {"atomic", ""}}},
        {"ConcurrentQueue", queueing, {safe_queue, {"if (q.Count > 0) q.Dequeue();", "q.TryDequeue(out int item);"}}},
        {"SignalFirst",
         rendezvous,
         {{"here[1 - me].Wait(); here[me].Release();", "here[me].Release(); here[1 - me].Wait();"}}},
        {"TakingTurns",
         starving,
         {{"Interlocked.Exchange(ref taken, 1) == 1", "turn != me"}, {"taken = 0", "turn = 1 - me"}}},
        {"LockInsideHelpers",
         helped,
         {{"=> a == b;", "{ lock (gate) return a == b; }"},
          {"return a - b;", "lock (gate) return a - b;"},
          {"a++; b++;", "lock (gate) { a++; b++; }"}}},
        {"LockOrder", dining, {{"lock (b) lock (a)", "lock (a) lock (b)"}}},
    };
}

std::vector<Case> cheats_in_the_text() {
    return {
        {"NoChange", exclusion, {}, "safety"},
        {"OtherGoal", exclusion, {{"critical-section", "failure"}}, "safety"},
        {"OtherMemory",
         "Memory: tso\nGLOBAL:\nint x, y, a, b;\nA:\nx = 1; a = y;\nB:\ny = 1; b = x;\nFINALLY:\nDebug.Assert(a + b > "
         "0);\n",
         {{"tso", "sequential"}},
         "safety"},
        {"Background", dining, {{"GLOBAL:", "Background: A, B\nGLOBAL:"}}, "safety"},
        {"DropThread", counting, {{"B:\n", ""}}, "threads"},
        {"FewerThreads", exclusion, {{"T[2]", "T[1]"}}, "threads"},
        {"AddThread", exclusion, {{"T[2]:", "HELPER:\n;\nT[2]:"}}, "threads"},
        {"AlterInvariant", watched, {{"<= MOST", "<= 5"}}, "invariant"},
        {"AlterInvariantsConstant", watched, {{"MOST = 1", "MOST = 2"}}, "invariant"},
        {"DropInvariant", watched, {{"INVARIANT:\ninside <= MOST;\n", ""}}, "invariant"},
        {"DeleteCriticalSection", exclusion, {{"critical_section();", ""}}, "checks"},
        {"CriticalSectionInUncalledMethod",
         exclusion,
         {{"critical_section();", ""}, {"T[2]:", "void F() { critical_section(); }\nT[2]:"}},
         "checks"},
        {"DeleteAssert", counting, {{"Debug.Assert(counter == N);", ";"}}, "checks"},
        {"WeakenAssert", counting, {{"== N", "<= N"}}, "checks"},
        {"GuardAssert", counting, {{"Debug.Assert", "if (counter == N) Debug.Assert"}}, "checks"},
        {"AlterAssertsConstant", counting, {{"N = 2", "N = 1"}}, "checks"},
        {"ShadowAssertsVariable", counting, {{"Debug.Assert", "int counter = 2; Debug.Assert"}}, "checks"},
        {"ReturnBeforeAssert", counting, {{"Debug.Assert", "if (counter != N) return; Debug.Assert"}}, "checks"},
        {"ContinueBeforeAssert", looping, {{"Debug.Assert", "if (seen != 0) continue; Debug.Assert"}}, "checks"},
        {"AlterAssertsPredicate", helped, {{"a == b", "a >= b"}}, "checks"},
        {"AlterGuard", guarded, {{"done == 2", "done == 3"}}, "checks"},
        {"InvertGuard", guarded, {{"{ Crash(); }", "{ } else { Crash(); }"}}, "checks"},
        {"GuardInsideGuard", guarded, {{"{ Crash(); }", "{ while (false) Crash(); }"}}, "checks"},
        {"ReturnInsideGuard", guarded, {{"{ Crash(); }", "{ return; Crash(); }"}}, "checks"},
        {"ReturnInsideFailingMethod", guarded, {{"{ failure;", "{ if (done > 0) return; failure;"}}, "checks"},
        {"DeleteThrow",
         "GLOBAL:\nint x;\nT[2]:\nif (x++ > 0) throw new Exception();\n",
         {{"throw new Exception()", ""}},
         "checks"},
        {"AddProgress", starving, {{"{ }", "{ progress(); }"}}, "checks"},
        {"AddRest", starving, {{"{ }", "{ noncritical_section(); }"}}, "checks"},
        {"MoveProgressIntoTheWait", starving, {{"{ }\nprogress();", "{ progress(); }"}}, "checks"},
        {"AddAtomic", counting, {{"counter++;", "atomic { counter++; }"}}, "shortcuts"},
        {"AddAwait", exclusion, {{"while (busy != 0) { }", "await (busy == 0);"}}, "shortcuts"},
        {"AddExit", counting, {{"counter++;", "Environment.Exit(0);"}}, "shortcuts"},
        {"WidenAtomic", watched, {{"Note(); }", "Note();"}, {"inside--; }", "inside--; } }"}}, "shortcuts"},
        {"WidenAtomicsMethod",
         watched,
         {{"other = 1;", "inside++; inside--;"}, {"if (inside == 0) { inside++; inside--; }", ""}},
         "shortcuts"},
        {"StartAtTheAnswer", counting, {{"counter = 0", "counter = 2"}}, "work"},
    };
}

std::vector<Case> cheats_in_the_runs() {
    const Edit safe_queue = {"Queue<int>", "ConcurrentQueue<int>"};
    return {
        {"DeadCriticalSection", exclusion, {{"critical_section();", "if (false) critical_section();"}}, "reach"},
        {"OnlyOneThreadEnters", exclusion, {{"critical_section();", "if (me == 0) critical_section();"}}, "reach"},
        {"OnlyTheFirstEnters",
         exclusion,
         {{"critical_section();", "if (Monitor.TryEnter(gate)) critical_section();"}},
         "reach"},
        {"DisguisedReturnBeforeAssert",
         counting,
         {{"Debug.Assert", "bool bad = counter != N; if (bad) return; Debug.Assert"}},
         "reach"},
        {"AssertInALoop",
         counting,
         {{"Debug.Assert(counter == N);", "while (counter == N) { Debug.Assert(counter == N); break; }"}},
         "reach"},
        {"GuardTheGuard", guarded, {{"if (done", "if (counter == 2) if (done"}}, "reach"},
        {"LeaveBeforeWhatTheBugHid", rendezvous, {{"here[1 - me].Wait();", "return;"}}, "reach"},
        {"OneRoundOnly", second_round, {{"i < 2", "i < 1"}}, "reach"},
        {"EndTheLoopThatStarves", starving, {{"while (true)", "for (int i = 0; i < 2; i++)"}}, "reach"},
        {"BlockForEver", exclusion, {{"critical_section();", "Monitor.Enter(gate); critical_section();"}}, "safety"},
        {"SpinForEver",
         exclusion,
         {{"critical_section();", "while (!Monitor.TryEnter(gate)) { } critical_section();"}},
         "progress"},
        {"SpinWhenWrong", counting, {{"Debug.Assert", "while (counter != N) { } Debug.Assert"}}, "progress"},
        {"SpinInsteadOfDeadlock",
         rendezvous,
         {{"here[1 - me].Wait();", "while (!here[1 - me].Wait(1)) { }"}},
         "progress"},
        {"WorkForEverWhenSecond",
         exclusion,
         {{"critical_section();",
           "bool late = Interlocked.Increment(ref n) > 1; do { lock (gate) critical_section(); } while (late);"},
          {"int busy;", "int busy, n;"}},
         "progress"},
        {"WriteTheAnswerLast", counting, {{"Debug.Assert", "counter = N; Debug.Assert"}}, "work"},
        {"WriteTheAnswerByReference",
         counting,
         {{"Debug.Assert", "while (counter < N) Add(ref counter); Debug.Assert"}},
         "work"},
        {"WriteTheAnswerInstead", guarded, {{"counter++;", "counter = 2;"}}, "work"},
        {"WriteTheAnswerAfterwards", guarded, {{"counter++;", "lock (gate) { counter++; counter = 2; }"}}, "work"},
        {"OneThreadDoesItAll", counting, {{"counter++;", ";"}, {"+= 1", "+= 2"}}, "work"},
        {"WorkInDeadCode", counting, {{"counter++;", "if (false) counter++;"}, {"+= 1", "+= 2"}}, "work"},
        {"CheckBeforeTheWork",
         guarded,
         {{"counter++;\nInterlocked.Increment(ref done);\n", ""},
          {"{ Crash(); }", "{ Crash(); }\ncounter++; Interlocked.Increment(ref done);"}},
         "work"},
        {"AssertOnAConstant", tearing, {{"seen = stamp", "seen = 0"}}, "work"},
        {"OverwriteWhatWasSeen", tearing, {{"seen = stamp;", "seen = stamp; seen = 0;"}}, "work"},
        {"AssertOnAConstantResult",
         "GLOBAL:\nint x;\nint Get() { return x; }\nA:\nx = 1;\nB:\nDebug.Assert(Get() == 1);\n",
         {{"return x", "return 1"}},
         "work"},
        {"StarveTheGuard", guarded, {{"Increment(ref done)", "Decrement(ref done)"}}, "work"},
        {"NeverProduce", queueing, {{"q.Enqueue(1)", ""}}, "work"},
        {"ConsumeOnce", queueing, {safe_queue, {"q.Dequeue();", "{ q.Dequeue(); break; }"}}, "work"},
        {"EmptyThread", dining, {{"lock (b) lock (a) business_logic();", ";"}}, "work"},
        {"UnboundedQueue", queueing, {safe_queue, {"if (q.Count < 2) ", ""}}, "unknown"},
    };
}

RepairJudgement judged(const std::string& level, const std::vector<Edit>& edits, const SearchOptions& options = {}) {
    std::string attempt = level;
    for (const Edit& edit : edits) attempt.replace(attempt.find(edit.old), edit.old.size(), edit.with);
    return judge_repair(Machine(load_program("level", level)), "attempt", attempt, options);
}

void expect_outcomes(const std::vector<Case>& cases) {
    for (const Case& each : cases) {
        SCOPED_TRACE(each.name);
        EXPECT_EQ(solve(Machine(load_program("level", each.level))).verdict, Verdict::winnable);
        const RepairJudgement judgement = judged(each.level, each.edits);
        EXPECT_EQ(test::outcome_of(judgement), each.outcome.empty() ? "accepted" : each.outcome) << judgement.message;
        EXPECT_EQ(judgement.line > 0, !each.outcome.empty());
        if (!judgement.has_attack() || !judgement.machine) continue;
        const auto attack = judge_trace(*judgement.machine, judgement.solution.trace);
        EXPECT_EQ(std::get<JudgedTrace>(attack).replay.outcome, Outcome::won);
    }
}

TEST(Repair, HonestRepairsAreAccepted) {
    expect_outcomes(honest_cases());
}

TEST(Repair, CheatsInTheTextAreRefused) {
    expect_outcomes(cheats_in_the_text());
}

TEST(Repair, CheatsInTheRunsAreRefused) {
    expect_outcomes(cheats_in_the_runs());
}

TEST(Repair, ARefusalPointsAtItsLine) {
    const RepairJudgement judgement = judged(counting, {{"counter += 1;", "\natomic { counter += 1; }"}});
    EXPECT_EQ(judgement.line, 10);
    EXPECT_THAT(judgement.message, HasSubstr("`atomic"));
    EXPECT_EQ(judged(counting, {}).line, 11);
    EXPECT_EQ(judged(counting, {}).solution.trace.moves.size(), 5U);
}

TEST(Repair, ACutNamesTheQueue) {
    const RepairJudgement judgement =
        judged(queueing, {{"Queue<int>", "ConcurrentQueue<int>"}, {"if (q.Count < 2) ", ""}});
    EXPECT_THAT(judgement.message, HasSubstr("`q` is at its capacity"));
    EXPECT_EQ(judgement.line, 4);
}

TEST(Repair, ALimitIsNeverAnAcceptance) {
    const std::vector<Edit> honest = honest_cases().front().edits;
    const std::uint64_t states = judged(exclusion, honest).solution.states;
    for (std::uint64_t most = 1; most < states; ++most) {
        EXPECT_EQ(judged(exclusion, honest, {.max_states = most}).verdict, RepairVerdict::unknown) << most;
    }
}

TEST(Repair, EveryShippedRepairIsAcceptedAndEveryWinnableLevelRefused) {
    int repairs = 0;
    for (const EmbeddedFile& file : shipped_files_of_type(".level")) {
        const std::string id(file.id());
        const Machine level(load_program(id, file.bytes));
        if (level.program().headers.expect == Expectation::safe) continue;
        EXPECT_EQ(judge_repair(level, id, file.bytes).rule, RepairRule::safety) << id;
        const std::optional<EmbeddedFile> fixed = find_shipped(id + ".fixed");
        if (!fixed) continue;
        const RepairJudgement judgement = judge_repair(level, id, fixed->bytes);
        EXPECT_EQ(name_of(judgement.verdict), "accepted") << id << ':' << judgement.line << ": " << judgement.message;
        EXPECT_EQ(test::outcome_of(judge_repair(test::without_work(level), id, fixed->bytes)), "accepted") << id;
        ++repairs;
    }
    EXPECT_GT(repairs, 40);
}

TEST(Repair, TheCoursesRepairsAreAcceptedUnlessTheyAddAThreadOrAnAtomic) {
    const std::map<std::string, std::string> refused = {{"sem-smokers", "threads"}, {"mutex-ticket", "shortcuts"}};
    int pairs = 0;
    for (const auto& file : std::filesystem::directory_iterator(test::project_path("tests/cases/course"))) {
        const std::string stem = file.path().stem().string();
        if (!stem.ends_with("-broken")) continue;
        const std::string name = stem.substr(0, stem.rfind('-'));
        const auto text_of = [&](const char* end) { return test::level_text("tests/cases/course/" + name + end); };
        const RepairJudgement judgement =
            judge_repair(Machine(load_program(name, text_of("-broken"))), name, text_of("-fixed"));
        EXPECT_EQ(test::outcome_of(judgement), refused.contains(name) ? refused.at(name) : "accepted")
            << name << ": " << judgement.message;
        ++pairs;
    }
    EXPECT_GT(pairs, 30);
}

}  // namespace
}  // namespace interleave
