// A level may use the language of programs, and keeps what only levels have.
#include <gmock/gmock.h>

#include <filesystem>
#include <map>

#include "solver/program/solve.h"
#include "src/compiler/level_compile.h"
#include "tests/language/loading.h"
#include "tests/random/formulas.h"
#include "tests/random/tier.h"

namespace interleave::test {
namespace {

using testing::HasSubstr;

// As the command line reads it.
compiler::CompiledLevel wide_level(const std::string& text, const compiler::ProgramOverrides& overrides = {}) {
    try {
        static_cast<void>(load_program("t.level", text, overrides));
    } catch (const InputError& refusal) {
        if (auto level = compiler::compile_refused_level({"t.level", text}, refusal, overrides)) return *level;
        throw;
    }
    throw std::logic_error("the core language has all of this level");
}

program::Solution solution_of(const compiler::CompiledLevel& level) {
    return program::solve(program::subject_of(level), {.search = {.workers = 1, .max_states = 200'000}});
}

template <typename AnySolution>
std::string answer_in(const AnySolution& solution) {
    return std::string(solution.win ? name_of(*solution.win) : name_of(solution.verdict));
}

std::string answer_to(const std::string& text, const compiler::ProgramOverrides& overrides = {}) {
    try {
        return answer_in(solution_of(wide_level(text, overrides)));
    } catch (const InputError& error) {
        return error.what();
    }
}

TEST(WideLevels, HaveObjectsAndStartThreads) {
    for (const auto& [name, win] :
         {std::pair{"linked-node", "failure"}, {"singleton", "invariant"}, {"started-thread", "critical-section"}}) {
        const std::string stem = std::string("tests/wide_levels/cases/") + name;
        EXPECT_EQ(answer_to(project_file(stem + ".level")), win);
        EXPECT_EQ(answer_to(project_file(stem + ".fixed.level")), "safe");
    }
}

TEST(WideLevels, HaveALevelsHeadersAndThreads) {
    const std::string text =
        "Title: T\nBackground: Server 1\nPar: 3\nGLOBAL:\nclass C { }\nconst int N = 1;\n"
        "Server 1:\n;\nW[N + 1]: // why\n;\nfinally:\n;";
    const compiler::CompiledLevel level = wide_level(text, {{.constants = {{"N", "2"}}}});
    EXPECT_EQ(level.settings.headers.rules, Rules{});
    EXPECT_EQ(level.settings.headers.expect, Expectation::winnable);
    EXPECT_EQ(level.settings.headers.par, 3);
    EXPECT_EQ(level.settings.bits, 32);
    std::string threads;
    for (const image::Entry& entry : level.image->entries) {
        threads += entry.name + (entry.is_background ? " background," : entry.is_finally ? " last," : ",");
    }
    EXPECT_EQ(threads, "Server 1 background,W[0],W[1],W[2],finally last,");

    const std::string tears = "GLOBAL:\nlong x;\nA:\nx = -1;\nB:\nlong y = x;\nDebug.Assert(y is 0 or -1);";
    EXPECT_EQ(answer_to(tears), "failure");
    EXPECT_EQ(answer_to("Bits: 64\n" + tears), "safe");
    EXPECT_THAT(wide_level("WORKER(2):\nstring s;").warnings, testing::ElementsAre(HasSubstr("starts one thread")));
}

TEST(WideLevels, KeepTheSpellingsOfLevels) {
    const std::string text = R"(GLOBAL:
using System.Numerics;
struct P { int x, y; }
var count = 0;
readonly int spare = 1;
object gate;
Queue<string> words;
SemaphoreSlim[] permits = new SemaphoreSlim[2];
AutoResetEvent ready = new();
ConcurrentQueue<P> points;
A[1]:
const int other = 1 - me;
null-instruction;
business_logic();
progress();
for (int i = 0; i < 2; i++) { int zero; count += ++zero; }
spare++;
Monitor.Enter(); Monitor.PulseAll(); Monitor.Exit();
words.Enqueue("a");
permits[other].Release();
ready.Set();
points.Enqueue(new P(1, Random.Next(2, 4)));
Debug.Print(count);
if (points.Dequeue().y == 3 && count == 2 && Math.Abs(int.MinValue + me) < 0) failure;
)";
    EXPECT_EQ(answer_to(text), "failure");
}

TEST(WideLevels, AwaitReadsItsWholeConditionInOneStep) {
    const std::string writer = "GLOBAL:\nclass C { }\nint a = 1, b;\nA:\na = 0;\nb = 1;\nB:\n";
    EXPECT_EQ(answer_to(writer + "await (b == 1);"), "safe");
    EXPECT_EQ(answer_to("Goal: failure\n" + writer + "await (a == 1 && b == 1);\nfailure;"), "safe");
}

TEST(WideLevels, StartASectionOnlyBetweenStatements) {
    const compiler::CompiledLevel level = wide_level(R"(GLOBAL:
class A { }
class B :
    A { }
string text = """
    Inside:
    """;
void Take(A? a) { _ = '{'; }
ONE:
int i = 0;
again:
if (++i < 2) goto again;
Take(
    a:
    null);
TWO:
;)");
    EXPECT_EQ(level.image->entries.size(), 2U);
}

TEST(WideLevels, ReachWhatTheCoreLanguageRefuses) {
    for (const char* text : {
             "GLOBAL:\nint F(int n) => n == 0 ? 0 : F(n - 1);\nA:\nF(2);",
             "GLOBAL:\nvoid F(int n) { }\nvoid F() { }\nA:\nF();",
             "GLOBAL:\nint[] F() => new int[1];\nA:\nF();",
             "GLOBAL:\nint[] a = { 1 };\nA:\na = new int[2];",
             "GLOBAL:\nobject o;\nA:\no = new object();",
             "GLOBAL:\nQueue<int> q;\nA:\nq.TryDequeue(out int x);",
             "GLOBAL:\nQueue<object> q;\nA:\n;",
             "GLOBAL:\nstruct S { int[] a; }\nA:\n;",
             "GLOBAL:\nstruct S { int a = 1; public S() { } }\nA:\n;",
             "GLOBAL:\nint F() => 1;\nint x = F();\nA:\n;",
             "A:\nvoid F() { }\nF();",
             "A:\nvar s = \"a\" + 1;",
             "A:\nvar b = new StringBuilder();",
             "A:\nobject o = new object();\nobject p = o;\nDebug.Assert(o == p);",
             "A:\nTask.Run(async () => await Task.Yield()).Wait();",
             "Pool: 1\nA:\n;",
         }) {
        EXPECT_EQ(answer_to(text), "safe") << text;
    }
}

TEST(WideLevels, LeaveTheErrorsOfWrongLevelsAlone) {
    for (const std::string statement :
         {"countr = 1;", "counter = 1\ncounter = 2;", "counter = 1L;", "while (1) ;", "counter == 1;", "q.Push(1);",
          "itn x = 1;", "counter = true + 1;", "# a comment", "Goal: failure", "counter = me;", "Unused(1, 2);",
          "switch (counter) { case 0: counter++; case 1: break; }", "if (true) {"}) {
        const std::string text = "GLOBAL:\nint counter;\nQueue<int> q;\nvoid Unused() { }\nA:\n" + statement;
        EXPECT_EQ(answer_to(text), error_in(text));
    }
    for (const char* text :
         {"GLOBAL:\nvoid Unused() { typo++; }\nA:\n;", "Titel: a\nA:\n;", "using System;\nclass A { }"}) {
        EXPECT_EQ(answer_to(text), error_in(text));
    }
}

TEST(WideLevels, ThatAreWrongGetAnErrorAtThePlace) {
    const auto error_with = [](const std::string& rest) { return answer_to("GLOBAL:\nclass C { }\n" + rest); };
    EXPECT_THAT(error_with("void Unused() { typo++; }\nA:\n;"), HasSubstr("t.level:3:17: error: "));
    EXPECT_THAT(error_with("A:\nTypo();"), testing::Not(HasSubstr("--with")));
    EXPECT_THAT(error_with("A:\nC c = null\nB:\n;"), HasSubstr("4:11: error: expected `;`"));
    EXPECT_THAT(error_with("A:\n{ ;\nB:\n;"), HasSubstr("4:1: error: this `{` has no `}`"));
    EXPECT_THAT(error_with("A:\n;\nA:\n;"), HasSubstr("5:1: error: there is already a section `A`"));
    EXPECT_THAT(error_with("A[0]:\n;"), HasSubstr("3:3: error: a section has at least 1 thread"));
    EXPECT_THAT(error_with("A[257]:\n;"), HasSubstr("the number of threads passes the limit"));
    EXPECT_THAT(error_with("A[2]:\nint me;"), HasSubstr("4:5: error: `me` is already the index"));
    EXPECT_THAT(error_with("A:\nMonitor.Enter();"), HasSubstr("4:1: error: name the object to use"));
    EXPECT_THAT(error_with("int x;\nA:\n;\nINVARIANT:\nx++ < 1;"), HasSubstr("7:1: error: an invariant only reads"));
    EXPECT_THAT(error_with("volatile long x;\nA:\n;"), HasSubstr("3:15: error: as in C#"));
    EXPECT_THAT(error_with(""), HasSubstr("the level has no thread"));
    EXPECT_THAT(answer_to("Memory: relaxed\nGLOBAL:\nvolatile bool[] a = new bool[2];\nA:\nstring s;"),
                HasSubstr("3:17: error: `volatile` does not cover"));
}

TEST(WideLevels, HaveInvariantsThatOnlyLook) {
    const std::string level =
        "GLOBAL:\nList<int> list = new();\nint[] calls = { 0 };\nobject door;\n"
        "bool Counts() => ++calls[0] > 0;\nbool Waits() { lock (door) return true; }\n"
        "A:\nlock (door) list.Add(1);\nlist.Add(2);\nINVARIANT:\n";
    EXPECT_EQ(answer_to(level + "list.Sum() < 4;"), "safe");
    EXPECT_EQ(answer_to(level + "list.All(item => item < 2);"), "invariant");
    EXPECT_THAT(answer_to(level + "Counts();"), HasSubstr("error: this may only read"));
    EXPECT_THAT(answer_to(level + "Waits();"), HasSubstr("error: this can't be worked out in one look"));
}

// The two pipelines share nothing below the headers, so each checks the other.
TEST(WideLevels, AgreeWithTheCoreOnItsOwnLevels) {
    int compared = 0;
    for (const auto& entry : std::filesystem::directory_iterator(project_path("tests/cases/seed"))) {
        if (entry.path().extension() != ".level") continue;
        const std::string text = project_file("tests/cases/seed/" + entry.path().filename().string());
        const Program core = load_text(text);
        if (core.headers.rules.allow_reorder) continue;
        EXPECT_EQ(answer_in(solution_of(compiler::compile_level({"t.level", text}))), answer_in(solve(Machine(core))))
            << entry.path();
        ++compared;
    }
    EXPECT_GE(compared, 10);
}

TEST(WideLevels, AgreeWithTheCoreOnRandomProperties) {
    std::map<std::string, unsigned> tally;
    const unsigned pairs = random_levels::by_tier(random_levels::is_sanitized ? 6 : 40, 2'000);
    for (std::uint64_t seed = 0; seed < pairs; ++seed) {
        const std::string text = random_levels::looping_level(seed);
        const compiler::ProgramOverrides overrides{
            {.goal = "property",
             .properties = {random_levels::formula_for(seed, Machine(load_text(text)))},
             .fairness = seed % 3 == 0 ? "none" : "weak"}};
        const Solution core = solve(Machine(load_program("t.level", text, overrides)), {.search = {.workers = 1}});
        const program::Solution wide = solution_of(compiler::compile_level({"t.level", text}, overrides));
        SCOPED_TRACE("seed " + std::to_string(seed) + ": " + overrides.properties[0] + '\n' + text);
        EXPECT_EQ(answer_in(wide), answer_in(core));
        EXPECT_EQ(wide.warnings.size(), core.warnings.size());
        ++tally[answer_in(core)];
    }
    EXPECT_GT(tally["safe"], pairs / 10);
    EXPECT_GT(tally["property"], pairs / 10);
}

}  // namespace
}  // namespace interleave::test
