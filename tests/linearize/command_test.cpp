// `interleave linearize`, as a user runs it.
#include "tests/cli/fixtures.h"
#include "tests/random/tier.h"

namespace interleave::test {
namespace {

using nlohmann::json;

std::string classes_file() {
    return project_path("tests/linearize/Classes.cs");
}

RunResult run_linearize(const std::string& file, const std::string& name, Words words = {}) {
    words.insert(words.begin(), {"linearize", file, "--class", name});
    return run_interleave(words);
}

json linearize_json(const std::string& file, const std::string& name, Words words, int exit_code) {
    words.emplace_back("--json");
    const RunResult result = run_linearize(file, name, words);
    EXPECT_EQ(result.exit_code, exit_code) << name << '\n' << result.err << result.out;
    return json::parse(result.out);
}

// The emitted program fails by itself, and the reported trace is one way in which it does.
json caught(const std::string& file, const std::string& name, Words words = {}) {
    const TempFolder folder;
    const std::string program = folder.path("Wrong.cs");
    words.insert(words.end(), {"--emit", program});
    json answer = linearize_json(file, name, words, 1);
    EXPECT_EQ(answer["verdict"], "winnable");
    const RunResult replayed = run_interleave({"replay", program, folder.write("trace.json", answer.dump())});
    EXPECT_EQ(replayed.exit_code, 0) << name << '\n' << replayed.err << replayed.out;
    const RunResult solved = run_interleave({"solve", program});
    EXPECT_EQ(solved.exit_code, 1) << name << '\n' << solved.err << solved.out;
    return answer;
}

void expect_proved(const std::string& file, const std::string& name, const Words& words = {}) {
    EXPECT_EQ(linearize_json(file, name, words, 0)["verdict"], "safe");
}

class SharedClass : public testing::TestWithParam<const char*> {};

TEST_P(SharedClass, IsCaughtAndItsFixIsProvedAndPassesTheSameScenario) {
    const std::string stem = project_path("tests/cases/classes/") + GetParam();
    EXPECT_EQ(caught(stem + ".cs", "Subject")["history"].size(), 3U);
    const json proof = linearize_json(stem + ".fixed.cs", "Subject", {}, 0);
    EXPECT_EQ(proof["bounds"], json::parse(R"({"workers": 3, "calls": 4, "setup": 2})"));

    const TempFolder folder;
    std::ignore = run_linearize(stem + ".cs", "Subject", {"--emit", folder.path("Wrong.cs")});
    const std::string program = folder.read("Wrong.cs");
    const std::string scenario =
        "//! Memory: sequential\n//! Allow: none\n" + program.substr(program.find("static class Scenario"));
    const RunResult fixed =
        run_interleave({"solve", folder.write("Scenario.cs", scenario), "--with", stem + ".fixed.cs"});
    EXPECT_EQ(fixed.exit_code, 0) << fixed.err << fixed.out;
}

INSTANTIATE_TEST_SUITE_P(Linearize, SharedClass, testing::Values("bounded-buffer", "counter", "lock-free-stack"));

TEST(Linearize, TellsTheSmallestScenarioAndItsHistory) {
    const std::string file = project_path("tests/cases/classes/counter.cs");
    const json answer = linearize_json(file, "Subject", {}, 1);
    EXPECT_EQ(answer["scenario"], json::parse(R"json({"new": "new Subject()", "setup": ["Increment()"],
        "workers": [["TryDecrement()"], ["TryDecrement()"]]})json"));
    EXPECT_EQ(answer["history"][0], json::parse(R"json({"name": "S1", "thread": 0, "call": "Increment()", "began": 0,
        "returned": 1, "ending": "returns", "result": "1"})json"));
    const std::string text = run_linearize(file, "Subject").out;
    EXPECT_THAT(text, testing::ContainsRegex(R"(1 \| Increment\(\) returns 1 +\| +\|)"));
    EXPECT_THAT(text, HasSubstr("- A: TryDecrement() returns true; B: TryDecrement() returns false"));
    EXPECT_THAT(text, HasSubstr("changes _value from 0 to -1"));
}

TEST(Linearize, CatchesWrongResultsOfEachKind) {
    for (const char* name :
         {"BadSingleton", "BadStatistics", "BadText", "BadLaggingRegister", "BadAsyncCounter", "BadSpinningLock"})
        EXPECT_EQ(caught(classes_file(), name)["wrong"], "results") << name;
}

TEST(Linearize, ComparesResultsAsTheObjectsThatTheyAre) {
    const std::string file = project_path("tests/linearize/Results.cs");
    for (const char* name : {"BadSeats", "BadLastTicket", "BadBufferPool", "BadLazyList", "BadBatches", "BadBoxedPair",
                             "BadPrivateNumbers"}) {
        EXPECT_EQ(caught(file, name)["wrong"], "results") << name;
        expect_proved(file, name, {"-D", "Locks=true", "--calls", "3", "--setup", "1"});
    }
    expect_proved(file, "WideRegister", {"--calls", "3"});
    EXPECT_EQ(caught(file, "WideRegister", {"--bits", "32"})["wrong"], "results");
}

TEST(Linearize, SaysWhatAProofDidNotCompare) {
    const std::string file = project_path("tests/linearize/Results.cs");
    EXPECT_EQ(linearize_json(file, "LazySettings", {}, 0)["compared_by_contents"], json::array({"Settings"}));
    EXPECT_THAT(run_linearize(file, "RunsOnce").out,
                testing::AllOf(HasSubstr("No call gives a result"), HasSubstr("How often a delegate is called")));
}

TEST(Linearize, CatchesCallsThatBlockWrongly) {
    for (const char* name : {"BadLatch", "BadPermits", "BadLockOrder"}) {
        const json answer = caught(classes_file(), name);
        EXPECT_EQ(answer["wrong"], "blocking") << name;
        EXPECT_THAT(answer["history"].dump(), HasSubstr(R"("ending":"blocks")"));
    }
}

TEST(Linearize, CatchesAnUnsafeCall) {
    const json answer = caught(classes_file(), "BadList");
    EXPECT_EQ(answer["wrong"], "fault");
    EXPECT_EQ(answer["win"], "unsafe-call");
}

TEST(Linearize, ProvesRightClasses) {
    for (const char* name : {"TwoLockQueue", "HandOverHandSet", "ReentrantLock", "SpinningLock", "Singleton",
                             "WidgetsByKey", "AsyncCounter"})
        expect_proved(classes_file(), name);
    expect_proved(classes_file(), "LruCache", {"--new", "new LruCache<string, int>(1)"});
}

TEST(Linearize, KeepsToItsBounds) {
    const std::string file = project_path("tests/cases/classes/counter.cs");
    expect_proved(file, "Subject", {"--workers", "1"});
    expect_proved(file, "Subject", {"--calls", "2", "--setup", "0"});
    expect_proved(file, "Subject", {"--methods", "Value, Increment()"});
    EXPECT_EQ(caught(file, "Subject", {"--setup", "0"})["scenario"]["workers"].size(), 2U);
}

TEST(Linearize, TakesAnotherClassAsTheSpecification) {
    expect_proved(classes_file(), "StackForQueue");
    expect_proved(classes_file(), "TwoLockQueue", {"--spec", "Queue"});
    EXPECT_EQ(caught(classes_file(), "StackForQueue", {"--spec", "TwoLockQueue"})["history"][2]["result"], "2");
    expect_refusal(run_linearize(classes_file(), "TwoLockQueue", {"--spec", "Stack"}),
                   "can't make the call `Enqueue(1)`");
}

TEST(Linearize, PassesTheLibrarysCollectionsWhereDotNetPromisesIt) {
    const Words bounds = random_levels::by_tier(0, 1) == 1 ? Words{} : Words{"--calls", "3", "--setup", "1"};
    const auto expect_passes = [&](const char* name, Words words) {
        words.insert(words.end(), bounds.begin(), bounds.end());
        expect_proved(classes_file(), name, words);
    };
    expect_passes("ConcurrentQueue", {});
    expect_passes("ConcurrentStack", {});
    expect_passes("ConcurrentBag", {});
    expect_passes("ConcurrentDictionary",
                  {"--methods", "TryAdd,TryRemove(TKey, out TValue),TryGetValue,TryUpdate,Item,Count,Clear,ToArray"});
    expect_passes(
        "ConcurrentDictionary",
        {"--methods", "GetOrAdd(TKey, Func<TKey, TValue>),AddOrUpdate(TKey, TValue, Func<TKey, TValue, TValue>)"});
    expect_passes("BlockingCollection", {"--new", "new(2)", "--methods", "Add(T),Take()"});
    // An item is counted only after it is in the queue, where another's taker can get it first.
    std::ignore = caught(classes_file(), "BlockingCollection", {"--methods", "Add(T),Take(),TryTake(out T)"});
    std::ignore = caught(classes_file(), "BlockingCollection", {"--methods", "Add(T),Take(),Count"});
    // Its enumerator is no snapshot.
    std::ignore = caught(classes_file(), "ConcurrentDictionary", {"--methods", "GetEnumerator,Item"});
}

TEST(Linearize, NamesWhatItLeavesOut) {
    const json answer = linearize_json(classes_file(), "ManyTypes", {}, 0);
    EXPECT_EQ(answer["class"], "ManyTypes<string>");
    EXPECT_EQ(answer["methods"], json::parse(R"json(["Swap(Colour)", "Weigh(ref double?)", "Tag(Func<U, T>)"])json"));
    std::vector<std::string> members;
    for (const json& each : answer["not_called"]) members.push_back(each["member"]);
    EXPECT_THAT(members, testing::ElementsAre("Changed", "Create()", "Load(Stream)", "Watch(IDisposable)"));
    EXPECT_EQ(answer["compared_by_identity"], json::array({"object"}));
    EXPECT_THAT(run_linearize(classes_file(), "ManyTypes").out, HasSubstr("Not called: Watch(IDisposable)"));
    EXPECT_EQ(linearize_json(classes_file(), "TwoLockQueue", {"--methods", "Dequeue"}, 0)["never_returned"],
              json::array({"Dequeue()"}));
}

TEST(Linearize, EmitsOneProgramFromSeveralFiles) {
    const TempFolder folder;
    const std::string file =
        folder.write("Tickets.cs",
                     "\xEF\xBB\xBF//! Goal: deadlock\r\n#define FAST\r\nusing Shop.Parts;\r\nnamespace Shop.Sales;\r\n"
                     "public class Tickets { const bool Locks = true; readonly Scenario _cell = new();\r\n"
                     "#if FAST\r\npublic int Next() { if (!Locks) return ++_cell.Value; lock (this) return "
                     "++_cell.Value; }\r\n#endif\r\n}\r\n"
                     "class Program { static void Main() { } }");
    const std::string other = folder.write("Cell.cs",
                                           "using System.Text;\nConsole.WriteLine(new StringBuilder());\nnamespace "
                                           "Shop.Parts { public class Scenario { public int Value; } }");
    expect_proved(file, "Sales.Tickets", {"--with", other});
    std::ignore = caught(file, "Tickets", {"--with", other, "-D", "Locks=false"});
}

TEST(Linearize, IsUnknownAfterALimitOrACut) {
    EXPECT_EQ(linearize_json(classes_file(), "MichaelScottQueue", {"--max-states", "2000"}, 3)["reason"], "states");
    const TempFolder folder;
    const std::string file =
        folder.write("Deep.cs", "public class Deep {\n public int Down(int n) => n == 1 ? 0 : Down(n) + 1; }");
    const json answer = linearize_json(file, "Deep", {}, 3);
    EXPECT_EQ(answer["verdict"], "unknown");
    EXPECT_EQ(answer["cuts"][0]["line"], 2);
}

TEST(Linearize, RefusesBadInputAtItsPlace) {
    const auto expect_error = [](const char* name, const Words& words, const char* message) {
        expect_refusal(run_linearize(classes_file(), name, words), message);
    };
    expect_error("LruCach", {}, "did you mean `LruCache`?");
    expect_error("a b", {}, "is not the name of a class");
    expect_error("Colour", {}, "which is no class");
    expect_error("Widget", {}, "has no public method or property");
    expect_error("LruCache<int>", {}, "wrong number of type arguments");
    expect_error("LruCache", {}, "error: `LruCache<int, int>` has no public constructor without arguments");
    expect_error("LruCache", {"--new", "new(size)"}, "--new:1:5: error: `size` is not declared");
    expect_error("LruCache", {"--new", "new(1"}, "--new:1:");
    expect_error("LruCache", {"--new", "null"}, "throws NullReferenceException");
    expect_error("SemaphoreSlim", {"--new", "new(-1)"}, "throws ArgumentOutOfRangeException");
    expect_error("BadList", {"--methods", "Ad"}, "did you mean `Add`?");
    expect_error("ManyTypes", {"--methods", "Watch"}, "`Watch(IDisposable)` can't be called");
    expect_error("BadList", {"--workers", "0"}, "--workers");
    expect_error("BadList", {"--emit", classes_file()}, "--emit would replace");

    const TempFolder folder;
    const std::string file =
        folder.write("A.cs",
                     "public class Never { public Never() => Thread.Sleep(-1); public void F() { } }\n"
                     "public class Clock { public object Now() => DateTime.Now; }");
    expect_refusal(run_linearize(file, "Never"), "never returns");
    expect_refusal(run_linearize(file, "Clock"), "A.cs:2:");
}

}  // namespace
}  // namespace interleave::test
