// A program's `//!` headers, and the options that replace them or its constants.
#include "tests/compiler/support.h"

namespace interleave::compiler {
namespace {

Settings settings_in(const std::string& headers, const Options& options = {}) {
    return compile({{"a.cs", headers + "\nreturn;"}}, options).settings;
}

TEST(ProgramHeaders, HaveTheirOwnDefaults) {
    const Settings settings = settings_in("");
    Goals goals = Goals::defaults();
    goals.add(WinKind::stuck);
    EXPECT_EQ(settings.headers.rules, (Rules{.goals = goals, .memory = MemoryModel::relaxed, .allow_hoist = true}));
    EXPECT_EQ(settings.headers.expect, Expectation::safe);
    EXPECT_FALSE(settings.memory_is_stated);
    EXPECT_FALSE(settings.timeouts_last);
    EXPECT_EQ(settings.bits, 64);
    EXPECT_EQ(settings.pool, 0);
}

TEST(ProgramHeaders, AreReadFromComments) {
    const Settings settings = settings_in(
        "//! Goal: deadlock, failure\n//!memory : TSO // why\n//! Allow: none\n//! Bits: 32\n//! Timeouts: last\n"
        "//! Pool: 2\n//! Expect: winnable\n//! Capacity: 4");
    Goals goals;
    goals.add(WinKind::deadlock);
    goals.add(WinKind::failure);
    EXPECT_EQ(settings.headers.rules, (Rules{.goals = goals, .memory = MemoryModel::tso, .capacity = 4}));
    EXPECT_EQ(settings.headers.expect, Expectation::winnable);
    EXPECT_TRUE(settings.memory_is_stated);
    EXPECT_TRUE(settings.timeouts_last);
    EXPECT_EQ(settings.bits, 32);
    EXPECT_EQ(settings.pool, 2);
}

TEST(ProgramHeaders, GiveWayToOptions) {
    Options options;
    options.overrides.memory = "relaxed";
    options.overrides.pool = "none";
    options.overrides.bits = "64";
    const Settings settings = settings_in("//! Pool: 2\n//! Bits: 32", options);
    EXPECT_TRUE(settings.memory_is_stated);
    EXPECT_EQ(settings.pool, 0);
    EXPECT_EQ(settings.bits, 64);
    options.overrides.timeouts = "never";
    EXPECT_THAT(errors_in("return;", options), ElementsAre(StartsWith("`never` is no value of `--timeouts`")));
}

TEST(ProgramHeaders, AreRefusedIfMistyped) {
    EXPECT_THAT(errors_in("\n//! Memroy: tso\nreturn;"),
                ElementsAre("a.cs:2: unknown header `Memroy`; did you mean `Memory`?"));
    EXPECT_THAT(errors_in("//! Memory tso\nreturn;"), ElementsAre(HasSubstr("expected `:`")));
    EXPECT_THAT(errors_in("//! Bits: 16\nreturn;"), ElementsAre(StartsWith("a.cs:1: `16` is no value of `Bits`")));
    EXPECT_THAT(errors_in("//! Pool: 0\nreturn;"), ElementsAre(HasSubstr("from 1")));
    EXPECT_THAT(errors_in("//! Goal:\nreturn;"), ElementsAre("a.cs:1: `Goal` needs a value"));
    EXPECT_THAT(errors_in("//! Bits: 32\n//! Bits: 32\nreturn;"), ElementsAre("a.cs:2: `Bits` is given twice"));
}

TEST(ProgramHeaders, AreNotRemarks) {
    EXPECT_EQ(settings_in("//!\n//! Careful: this races\n//! Memory is shared here\n//! : odd"), settings_in(""));
}

TEST(DefinedConstants, ReplaceFieldsAndLocals) {
    const std::string text = R"(
        const int Local = 1;
        Console.WriteLine($"{Local} {Limits.Size} {Limits.Twice} {Other.Size}");
        class Limits { public const int Size = 2, Twice = Size * 2; }
        class Other { public const int Size = 3; })";
    Options options;
    options.overrides.constants = {{"Local", "7"}, {"Local", "-8"}, {"Limits.Size", "2 + 3"}};
    EXPECT_THAT(outputs_in(text, options), ElementsAre("-8 5 10 3\n"));
    options.overrides.constants = {{"Twise", "1"}};
    EXPECT_THAT(errors_in(text, options), ElementsAre("`-D Twise=1` names no `const`; did you mean `Twice`?"));
    options.overrides.constants = {{"Local", "1; Local = 2"}};
    EXPECT_THAT(errors_in(text, options), ElementsAre(HasSubstr("must be one expression")));
    options.overrides.constants = {{"Local", "\"text\""}};
    EXPECT_THAT(errors_in(text, options), ElementsAre(StartsWith("-D Local=\"text\":1: ")));
}

}  // namespace
}  // namespace interleave::compiler
