// SPIN, run on the exported model, finds an error exactly when our solver finds a win.
#include <gmock/gmock.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <map>
#include <sstream>

#include "solver/plan/solve.h"
#include "src/language/load.h"
#include "src/promela/claims.h"
#include "src/promela/export.h"
#include "tests/promela/verifier.h"
#include "tests/random/generator.h"
#include "tests/random/tier.h"
#include "tests/support/process.h"

namespace interleave::test {
namespace {

using random_levels::by_tier;

class SpinAgrees : public testing::Test {
protected:
    void TearDown() override {
        for (const auto& [outcome, count] : tally_) std::cout << count << "\t" << outcome << "\n";
    }

    // Gives our verdict, or `unknown` if the level could not be compared.
    Verdict compare(const std::string& name, const std::string& text, const Overrides& overrides = {}) {
        const Program program = load_program(name, text, overrides);
        std::string model;
        try {
            model = promela::export_model(program);
        } catch (const InputError& error) {
            ++tally_["refused: " + error.cause()];
            return Verdict::unknown;
        }
        SolveOptions options;
        options.search.workers = 1;
        options.search.max_states = 200'000;
        const Solution ours = solve(Machine(program), options);
        // After a cut, no win is in reach either; but after a limit, nothing is known.
        if (ours.verdict == Verdict::unknown && ours.reason != Reason::capacity) {
            ++tally_["too large for a test"];
            return Verdict::unknown;
        }
        const bool is_winnable = ours.verdict == Verdict::winnable;
        SCOPED_TRACE(name + " is " + std::string(name_of(ours.verdict)) + "\n" + text);
        if (promela::has_claims(program)) {
            EXPECT_EQ(breaks_some_claim(model, program), is_winnable);
        } else {
            const std::string report = run_spin(model, is_winnable);
            const bool found = report.find("assertion violated") != std::string::npos;
            const bool is_complete =
                report.find("errors: 0") != std::string::npos && report.find("too small") == std::string::npos;
            EXPECT_TRUE(is_winnable ? found : is_complete) << report;
        }
        ++tally_["compared: " + std::string(name_of(ours.verdict))];
        return is_winnable ? Verdict::winnable : Verdict::safe;
    }

    void compare_folder(const std::filesystem::path& folder, std::size_t stride) {
        std::vector<std::filesystem::path> paths;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
            if (entry.path().extension() == ".level") paths.push_back(entry.path());
        }
        std::sort(paths.begin(), paths.end());
        for (std::size_t i = 0; i < paths.size(); i += stride) {
            std::ostringstream text;
            text << std::ifstream(paths[i]).rdbuf();
            compare(paths[i].string(), text.str());
        }
        expect_most_were_compared();
    }

    // Refusing a level agrees with any verdict.
    void expect_most_were_compared() const {
        int all = 0;
        int compared = 0;
        for (const auto& [outcome, count] : tally_) {
            all += count;
            compared += outcome.starts_with("compared") ? count : 0;
        }
        EXPECT_GT(2 * compared, all);
    }

private:
    static bool breaks_some_claim(const std::string& model, const Program& program) {
        const Verifier verifier(model);
        for (std::size_t index = 0; index < program.properties.size(); ++index) {
            if (verifier.breaks_claim(index, program.headers.rules.fairness == Fairness::weak)) return true;
        }
        return false;
    }

    // Depth-first, SPIN could lose itself in a counter that has no bound before it meets an error.
    static std::string run_spin(const std::string& model, bool breadth_first) {
        const TempFolder folder;
        folder.write("model.pml", model);
        const RunResult result = run_program(
            {"sh", "-c",
             "spin -a model.pml && ${CC:-cc} -O0 -w $0 -DMEMLIM=1500 -o pan pan.c && ./pan -n -w19 -m200000",
             breadth_first ? "-DBFS" : "-DSAFETY"},
            {.folder = folder.path()});
        return result.out + result.err;
    }

    std::map<std::string, int> tally_;
};

TEST_F(SpinAgrees, OnTheShippedLevels) {
    compare_folder(test::project_path("levels"), by_tier(100, 1));
}

TEST_F(SpinAgrees, OnALevelThatIsWonByALoop) {
    const std::string level =
        "Goal: property\nProperty: eventually x == 1\nGLOBAL:\nint x;\nA:\nwhile (x != 1) x = 0;\n";
    EXPECT_EQ(compare("never set", level), Verdict::winnable);
}

TEST_F(SpinAgrees, OnTheCases) {
    for (const char* folder : {"tests/cases/seed", "tests/cases/course"})
        compare_folder(test::project_path(folder), by_tier(50, 1));
}

TEST_F(SpinAgrees, OnTheRulesThatFollowDotNet) {
    for (const std::string name :
         {"index-after-call", "index-after-read", "minvalue-divide", "peek-busy-queue", "peek-busy-stack",
          "pulse-swallowed", "timeout-below-infinite", "timeout-infinite-semaphore", "timeout-infinite-sleep",
          "timeout-infinite-tryenter", "timeout-infinite-wait"}) {
        std::ostringstream text;
        text << std::ifstream(test::project_path("tests/cases/corrections/" + name + ".level")).rdbuf();
        EXPECT_NE(compare(name, text.str()), Verdict::unknown) << name;
    }
}

TEST_F(SpinAgrees, OnRandomLevels) {
    for (unsigned seed = 0; seed < by_tier(3, 500); ++seed) {
        const std::string text = random_levels::generate(seed, random_levels::Profile::sequential);
        // With one goal alone, fewer levels are winnable, and more steps end the program with no win.
        const Overrides one_goal{.goal = std::string(name_of(static_cast<WinKind>(seed / 2 % 6)))};
        compare("seed " + std::to_string(seed), text, seed % 2 == 0 ? Overrides{} : one_goal);
    }
    expect_most_were_compared();
}

TEST_F(SpinAgrees, OnOneThreadThatUsesEverything) {
    EXPECT_EQ(compare("everything", R"(Title: */ #error \
Goal: failure
GLOBAL:
struct P { int x; byte b; }
int one = 1, least = int.MinValue, most = int.MaxValue, skip, 数 = -3;
P[] ps = { new P(1, 2), new P(-3, 255) };
int[] wide = new int[400];
Stack<P> stack; ConcurrentQueue<P> queue;
SemaphoreSlim[] gates = { new(0), new(2, 3) };
CountdownEvent left = new(2); AutoResetEvent turn = new(true); Barrier alone = new(1);
ReaderWriterLockSlim rw; object o;
int Bump(ref int n) => ++n;
int Sum(int[] a, int from) { int s = 0; for (; from < a.Length; from++) s += a[from]; return s; }
int Leave() { for (;;) { try { lock (o) { atomic { if (skip++ == 0) continue; return 7; } } } finally { one *= 2; } } }
bool Open(int i) => gates[i].CurrentCount > 0;
void Is(bool holds) { if (!holds) Environment.Exit(0); }
ONE:
Is(most + one < 0 && (least + 1) / -one == most && (least + 1) % -one == 0 && Math.Abs(least) < 0 && -least < 0);
Is(数 / 2 == -1 && 数 >>> 30 == 3 && 数 >>> 32 * one == -3 && one << 33 == 2 && 数 >> one == -2);
int i = 0; int[] a = { 5, 6, 7 };
a[i] = i++ + Bump(ref i) + i;
Is(a[0] == 4 && Sum(a, 1) == 13 && Sum(wide, 398) == 0 && ++ps[1].b == 0);
P p = ps[0]; p = new P(p.b, (byte)p.x);
stack.Push(p); stack.Push(ps[1]); queue.Enqueue(stack.Pop()); queue.Enqueue(stack.Peek());
Is(queue.Dequeue().x == -3 && queue.TryDequeue(out ps[0]) && ps[0].b == 1 && !queue.TryDequeue(out p) && p.x == 0);
await (Open(one));
atomic { gates[one].Wait(); Is(gates[one].Release(2) == 1 && !gates[0].Wait(5)); }
left.AddCount(); Is(!left.Signal(2) && left.Signal()); left.Wait(); turn.WaitOne(); alone.SignalAndWait();
rw.EnterReadLock(); rw.ExitReadLock(); rw.EnterWriteLock();
Is(Leave() == 7 && one == 4 && Interlocked.CompareExchange(ref one, 9, 4) == 4 && Interlocked.Add(ref one, 2) == 11);
lock (o) lock (o) Is(!Monitor.Wait(o, 1));
switch (one) { case 1: default: return; case 10: case 11: int z; Is(z == 0); break; }
failure;
)"),
              Verdict::winnable);
}

struct FinePoint {
    const char* name;
    Verdict verdict;
    const char* level;
};

constexpr auto fine_points = std::to_array<FinePoint>({
    {"a step that ends the program makes no state", Verdict::safe,
     "Goal: invariant\nGLOBAL:\nint x;\nbool Set() => (x = 1) == 0;\nA:\nDebug.Assert(Set());\nINVARIANT:\nx == 0;"},
    {"a spurious wakeup does not save a deadlock", Verdict::winnable,
     "Allow: spurious-wakeup\nGLOBAL:\nobject o;\nA:\nlock (o) Monitor.Wait(o);"},
    {"a cut is no deadlock", Verdict::safe, "Capacity: 1\nGLOBAL:\nQueue<int> q;\nA:\nq.Enqueue(1);\nq.Enqueue(2);"},
    {"the step before it does make one", Verdict::winnable,
     "Goal: invariant\nGLOBAL:\nint x;\nbool Set() { x = 1; return false; }\nA:\nDebug.Assert(Set());\nINVARIANT:\nx "
     "== 0;"},
    {"a timed wait saves a deadlock", Verdict::safe,
     "Background: B\nGLOBAL:\nobject o;\nA:\nawait (false);\nB:\nlock (o) while (true) Monitor.Wait(o, 1);"},
    {"background threads may stay blocked", Verdict::safe, "Background: B\nA:\n;\nB:\nawait (false);\nFINALLY:\n;"},
    {"an empty loop is no deadlock", Verdict::safe, "A:\nawait (false);\nB:\nwhile (true) { }\nC:\nfor (;;) ;"},
    {"a pulse wakes the longest waiter", Verdict::safe,
     "Goal: failure\nGLOBAL:\nobject o;\nint n;\nW[3]:\nlock (o) { int mine = n++; Monitor.Wait(o); Debug.Assert(mine "
     "< 2); }\n"
     "P[2]:\nlock (o) Monitor.Pulse(o);"},
    {"an await that throws is not blocked", Verdict::safe,
     "Goal: deadlock\nGLOBAL:\nint i = 2;\nbool[] a = new bool[2];\nA:\nawait (i > 0 && a[i]);"},
    {"an invariant that throws is false", Verdict::winnable,
     "GLOBAL:\nint x = 1;\nA:\nx = 0;\nINVARIANT:\nx > 5 || 1 / x >= 0;"},
    {"a struct tears", Verdict::winnable,
     "GLOBAL:\nstruct P { int a, b; }\nP p;\nA:\np = new P(1, 1);\nB:\nP q = p;\nDebug.Assert(q.a <= q.b);"},
    {"a waiting atomic reads its index afresh", Verdict::safe,
     "GLOBAL:\nint i;\nSemaphoreSlim[] s = { new(0), new(1) };\nA:\natomic { s[i].Wait(); }\nB:\ni = 1;"},
    {"nobody stands inside atomic", Verdict::safe, "A[2]:\natomic { critical_section(); }"},
});

TEST_F(SpinAgrees, OnTheFinePrint) {
    for (const FinePoint& point : std::span(fine_points).first(by_tier(3, fine_points.size()))) {
        EXPECT_EQ(compare(point.name, point.level), point.verdict) << point.name;
    }
}

}  // namespace
}  // namespace interleave::test
