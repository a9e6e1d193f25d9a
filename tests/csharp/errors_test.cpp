// Bad C# gets an error at its place, and nothing makes the reader crash or crawl.
#include <gmock/gmock.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <random>
#include <sstream>

#include "src/csharp/limits.h"
#include "tests/csharp/shapes.h"
#include "tests/support/paths.h"

namespace interleave::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

std::string repeated(std::string_view text, int times) {
    std::string all;
    for (int i = 0; i < times; ++i) all += text;
    return all;
}

TEST(CSharpErrors, NameThePlaceAndTheCause) {
    constexpr std::pair<const char*, const char*> errors[] = {
        {"int x = 1\nx++;", "1:10: error: expected `;` here"},
        {"class A {\n void F() { }", "1:9: error: this `{` has no `}`"},
        {"class A { }\n}", "2:1: error: this `}` has no `{`"},
        {"class A { F() { } }", "1:11: error: the method `F` needs a result type"},
        {"class A { int a[]; }", "1:16: error: an array's brackets go after its type"},
        {"class A { if (b) { } }", "1:11: error: expected a member of `A`, but found `if`"},
        {"class A { int P { got; } }", "1:19: error: expected `get`, `set` or `init`"},
        {"class A<T> where U : B { }", "1:18: error: `U` is not a type parameter"},
        {"namespace N { int x; }", "1:15: error: expected a class or another type"},
        {"{ public int x; }", "1:3: error: `public` can't start a statement"},
        {"static int x;", "1:1: error: a local variable can't be `static`"},
        {"int lock;", "1:5: error: expected a name, but `lock` is a keyword"},
        {"if (a) int b;", "1:8: error: a declaration here needs braces"},
        {"foreach (x in y) ;", "1:10: error: a `foreach` needs a type and a name"},
        {"F();\nusing A;", "2:1: error: a `using` directive must come before"},
        {"F(1, );", "1:6: error: expected an expression, but found `)`"},
        {"x = a > > b;", "1:9: error: expected an expression"},
        {"x = 12ab;", "1:5: error: `12ab` is not a number"},
        {"x = \"a;\n\";", "1:5: error: this string has no closing quote"},
        {"x = \"\\q\";", "1:6: error: this is not an escape sequence"},
        {"x = 'ab';", "1:5: error: single quotes hold one `char`"},
        {"x = $\"{a ? b : c}\";", "1:14: error: inside a string, a conditional needs parentheses"},
        {"x = $\"a}\";", "1:8: error: this `}` closes nothing"},
        {"x = \"\"\"\n a\n  \"\"\";", "2:1: error: this line must start with the same white space"},
        {"x = \u201Ca\u201D;", "1:5: error: the character `\u201C` has no meaning here"},
        {"/* a", "1:1: error: this comment has no `*/`"},
        {"#if A\n", "1:2: error: this `#if` has no `#endif`"},
        {"#else", "1:2: error: this `#else` has no `#if`"},
        {"#include <a>", "1:2: error: `#include` is not a directive"},
        {"#error no", "1:2: error: the build stops"},
        {";\n#define A", "2:2: error: `#define` must come before all code"},
        {"#:property DefineConstants=A", "1:12: error: `DefineConstants` is not supported"},
        {"x = \xFF;", "1:5: error: this is not UTF-8"},
    };
    for (const auto& [code, message] : errors) EXPECT_THAT(syntax_error_in(code), StartsWith(message)) << code;
}

TEST(CSharpLimits, BoundEveryKindOfNestingAndChain) {
    struct Nest {
        const char *before, *opening, *middle, *closing, *after;
    };
    constexpr Nest nests[] = {
        {"x = ", "(", "1", ")", ";"},        {"x = ", "", "1", " + 1", ";"},
        {"x = ", "- ", "1", "", ";"},        {"x = ", "a ?? ", "1", "", ";"},
        {"x = ", "a ? b : ", "1", "", ";"},  {"x = ", "", "a", ".b", ";"},
        {"x = ", "", "a", "()", ";"},        {"x = ", "", "a", "?.b", ";"},
        {"x = ", "a => ", "1", "", ";"},     {"x = ", "(A)", "a", "", ";"},
        {"x = a is ", "not ", "1", "", ";"}, {"x = a is ", "1 or ", "1", "", ";"},
        {"int[] x = ", "{", "1", "}", ";"},  {"", "A<", "B", ">", " x;"},
        {"int", "[]", "", "", " x;"},        {"", "{", "", "}", ""},
        {"", "if (a) ; else ", ";", "", ""}, {"", "class A {", "", "}", ""},
        {"namespace ", "A.", "B", "", ";"},  {"#if ", "!", "A", "", "\n#endif"},
        {"var ", "(a, ", "b", ")", " = c;"},
    };
    for (const Nest& nest : nests) {
        const auto error_at_depth = [&](int depth) {
            return syntax_error_in(nest.before + repeated(nest.opening, depth) + nest.middle +
                                   repeated(nest.closing, depth) + nest.after);
        };
        EXPECT_EQ(error_at_depth(400), "") << nest.opening << nest.closing;
        EXPECT_THAT(error_at_depth(10'000), HasSubstr("passes the limit of 500")) << nest.opening << nest.closing;
    }
    EXPECT_THAT(syntax_error_in("x = " + repeated("$\"{", 10'000)), HasSubstr("passes the limit of 500"));
    EXPECT_THAT(syntax_error_in(std::string(csharp::max_file_bytes + 1, ' ')), HasSubstr("limit of 4 MiB"));
}

// A parser that tried each reading in turn would never finish these.
TEST(CSharpLimits, AmbiguitiesThatNestAreSettledOnce) {
    EXPECT_EQ(syntax_error_in("x = " + repeated("(a < b, ", 100) + "c" + repeated(")", 100) + ";"), "");
    EXPECT_EQ(syntax_error_in("x = " + repeated("c ? [", 100) + repeated("] : []", 100) + ";"), "");
    EXPECT_EQ(syntax_error_in("x = " + repeated("(a = (b) => ", 100) + "c" + repeated(")", 100) + ";"), "");
}

TEST(CSharpLibrary, ParsesAndSurvivesDamage) {
    std::vector<std::filesystem::path> paths;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(project_path("src/library"))) {
        if (entry.path().extension() == ".cs") paths.push_back(entry.path());
    }
    ASSERT_FALSE(paths.empty());
    std::sort(paths.begin(), paths.end());
    std::mt19937 random(1);
    for (const auto& path : paths) {
        const std::string text = (std::ostringstream() << std::ifstream(path).rdbuf()).str();
        EXPECT_NO_THROW(static_cast<void>(csharp::parse_file(path, text, csharp::Dialect::modelling))) << path;
        for (int round = 0; round < 3; ++round) {
            std::string damaged = text;
            damaged.replace(random() % text.size(), random() % 20, text.substr(random() % text.size(), random() % 20));
            try {
                static_cast<void>(csharp::parse_file(path, damaged, csharp::Dialect::modelling));
            } catch (const InputError& error) {
                EXPECT_GT(error.position().line, 0) << error.what();
            }
        }
    }
}

}  // namespace
}  // namespace interleave::test
