// What C# rejects gets one error, on its line.
#include <gmock/gmock.h>

#include <array>

#include "src/csharp/parse.h"
#include "tests/binder/every_body.h"

namespace interleave::csharp {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

constexpr std::string_view declarations = R"(
class Thing { private int hidden; public readonly int Fixed; public int Once { get; init; } public int Got => 1;
    public event Action Changed; public void Own() { } public static void Shared() { } public static int Takes(int x) => x;
    public static void Either(int a, long b) { } public static void Either(long a, int b) { }
    public static void Bumps(ref int x) { } public static Spot Spot => default; }
struct Spot { public int X; }
abstract class Vague { })";

// The statements are on line 2.
std::vector<std::string> problems_in(std::string_view statements) {
    const auto file = parse_file("a.cs", "var thing = new Thing(); bool flag = args.Length > 0;\n" +
                                             std::string(statements) + std::string(declarations));
    const std::array<const FileSyntax*, 1> files{file.get()};
    Symbols symbols(files);
    Binder binder(symbols, {});
    for (const Definition* definition : symbols.definitions()) bind_every_body(symbols, binder, definition);
    return problems_of(binder);
}

TEST(Binder, NamesTheLineAndCauseOfEachSlip) {
    const std::pair<std::string_view, std::string_view> slips[] = {
        {"int a = \"x\";", "`string` can't be converted to `int`"},
        {"long l = 1; int b = l;", "without a cast"},
        {"byte b = 256;", "`int` can't be converted to `byte`"},
        {"int x = int.MaxValue + 1;", "does not fit in `int`"},
        {"int x = 1 / 0;", "constant zero"},
        {"var x = null;", "no type of its own"},
        {"var x = thing.Own();", "gives no value"},
        {"int x; int x;", "already declared"},
        {"int x; if (flag) x = 1; Thing.Takes(x);", "before it is given a value"},
        {"string s; try { s = \"\"; } catch { } s.Trim();", "before it is given a value"},
        {"int F() { if (flag) return 1; } F();", "not every path"},
        {"var x = missing + 1; x.Anything();", "`missing` is not declared"},
        {"_ = thing.hidden;", "not accessible"},
        {"thing.Fixed = 1;", "read-only"},
        {"thing.Once = 1;", "`init`"},
        {"thing.Got++;", "can't be set"},
        {"thing.Changed();", "only be used with `+=`"},
        {"Thing.Own();", "needs an object"},
        {"thing.Shared();", "through its type"},
        {"Thing.Takes(\"x\");", "`string` can't be converted to `int`"},
        {"Thing.Takes();", "takes no arguments"},
        {"Thing.Either(1, 1);", "several overloads"},
        {"Thing.Bumps(ref thing.Got);", "passed by reference"},
        {"Thing.Spot.X = 1;", "can't be assigned"},
        {"new Vague();", "can't be made"},
        {"foreach (var x in 5) { }", "not a collection"},
        {"foreach (var x in args) x = \"\";", "read-only"},
        {"using (thing) { }", "`IDisposable`"},
        {"lock (5) { }", "needs an object"},
        {"lock (thing) { await Task.Yield(); }", "inside a `lock`"},
        {"Action a = () => { await Task.Yield(); };", "`async` function"},
        {"await 5;", "can't be awaited"},
        {"break;", "needs a loop"},
        {"goto nowhere;", "no label"},
        {"try { } finally { return; }", "can't leave a `finally`"},
        {"throw;", "needs a `catch`"},
        {"switch (args.Length) { case 0: thing.Own(); default: break; }", "needs a `break`"},
        {"_ = flag + 1;", "`+` can't be used on `bool` and `int`"},
        {"ulong u = 1; _ = u + args.Length;", "`+` can't be used"},
        {"args.Length + 1;", "does nothing"},
        {"var (a, b) = (1, 2, 3);", "does not have 2 elements"},
        {"Func<int, int> f = () => 1;", "don't fit"},
        {"args.Select(x => x.Bar).ToList();", "`string.Bar`"},
        {"Task.Run(() => { Undefined(); });", "`Undefined` is not declared"},
        {"typeof(Thing).GetMethods();", "reflection"},
        {"var q = from x in args select x;", "query syntax is left out"},
    };
    for (const auto& [statements, cause] : slips) {
        EXPECT_THAT(problems_in(statements), ElementsAre(AllOf(StartsWith("a.cs:2: "), HasSubstr(std::string(cause)))))
            << statements;
    }
}

TEST(Binder, AcceptsWhatOnlyLooksLikeASlip) {
    for (const std::string_view statements : {
             "int x; if (flag) x = 1; else x = 2; Thing.Takes(x);",
             "int x; while (true) { if (flag) { x = 1; break; } } Thing.Takes(x);",
             "int x; if (flag && int.TryParse(\"\", out x)) Thing.Takes(x);",
             "int x; try { } finally { x = 1; } Thing.Takes(x);",
             "int x; Set(); Thing.Takes(x); void Set() => x = 1;",
             "int x; switch (flag) { case true: x = 1; break; case false: x = 2; break; } Thing.Takes(x);",
             "Spot s; s.X = 1; Thing.Takes(s.X);",
             "int F() { while (true) { } } F();",
             "Func<int> f = () => { throw new Exception(); };",
             "void Unused() { File.Delete(\"x\"); }",
         }) {
        EXPECT_THAT(problems_in(statements), testing::IsEmpty()) << statements;
    }
}

}  // namespace
}  // namespace interleave::csharp
