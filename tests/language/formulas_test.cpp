// How formulas are read, and what their conditions and invariants may call.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <array>
#include <string>
#include <utility>
#include <vector>

#include "src/language/highlight.h"
#include "tests/language/loading.h"

namespace interleave::test {
namespace {

constexpr const char* formula_level = R"(
GLOBAL:
const int N = 2;
bool p, q, r, U, always;
int x;
int[] a = new int[N];
bool[] critical = new bool[N];
object o;
SemaphoreSlim gate = new(1);
bool Reads() { int[] own = {0}; Bump(own); Swap(ref own[0]); return own[0] + gate.CurrentCount > a[0]; }
void Bump(int[] b) { b[0]++; }
void Swap(ref int n) { n = 1; }
bool Writes() { x++; return true; }
bool Lends() { Bump(a); return true; }
bool Sets(out int n) { n = 0; return true; }
bool Waits() { lock (o) return true; }
bool Picks() => Random.Next(0, 2) == 0;
bool Far() => Writes();
Left Hand:
x = 1;
atomic {
    x = 2;
}
W[N]:
critical_section();
)";

std::string shape_of(const Program& program, const Formula& formula, int index) {
    constexpr std::array signs{"", "not", "and", "or", "implies", "iff", "G", "F", "U", "W", "R"};
    const FormulaPart& part = formula.parts[index];
    if (part.connective == Connective::atom) return "{" + std::string(program.source.slice(part.span)) + "}";
    return std::string(signs.at(static_cast<std::size_t>(part.connective))) + "(" +
           shape_of(program, formula, part.left) +
           (part.right < 0 ? "" : " " + shape_of(program, formula, part.right)) + ")";
}

std::string with_property(const std::string& formula) {
    return "Property: " + formula + formula_level;
}

TEST(Formulas, GroupAsInSpinWithAtomsAsLargeAsTheyCanBe) {
    const std::vector<std::pair<std::string, std::string>> table{
        {"always (p implies eventually q)", "G(implies({p} F({q})))"},
        {"[] (x == 1 -> (x == 1 U q))", "G(implies({x == 1} U({x == 1} {q})))"},
        {"[]<>p-><>[]!q", "implies(G(F({p})) F(G({!q})))"},
        {"ALWAYS Eventually\tx<2", "G(F({x<2}))"},
        {"p && q until r || !r", "or(and({p} U({q} {r})) {!r})"},
        {"!(p U q) /\\ (p W q \\/ p V q)", "and(not(U({p} {q})) or(W({p} {q}) R({p} {q})))"},
        {"<> (p <-> q)", "F(iff({p} {q}))"},
        {"always (x < N && a[x] > 0 || (p ? q : r))", "G({x < N && a[x] > 0 || (p ? q : r)})"},
        {"U U always", "U({U} {always})"},
        {"always (critical[0] -> critical(W[N - 1]))", "G(implies({critical[0]} {critical(W[N - 1])}))"},
        {"eventually (!ended(Left Hand) && at(Left Hand, 20))", "F(and(not({ended(Left Hand)}) {at(Left Hand, 20)}))"},
        {"always /* c */ Reads() // d", "G({Reads()})"},
    };
    for (const auto& [text, shape] : table) {
        for (const Program& program :
             {load_text(with_property(text)), load_text(formula_level, {.properties = {text}})}) {
            EXPECT_EQ(shape_of(program, program.properties.at(0), program.properties[0].whole()), shape);
            EXPECT_THAT(program.warnings, testing::IsEmpty()) << text;
        }
    }
}

TEST(Formulas, RepeatRunOnAndAddTheirGoal) {
    const std::string text = std::string(
                                 "\xEF\xBB\xBFGoal: failure\r\nproperty: always (p // why\r\n  implies "
                                 "q)\r\n\r\nPROPERTY:\r\n\teventually p") +
                             formula_level;
    const Program program = load_text(text);
    EXPECT_THAT(program.headers.properties, testing::ElementsAre("always (p implies q)", "eventually p"));
    EXPECT_EQ(program.conditions.size(), 2);
    EXPECT_THAT(kinds_in(program.headers.rules.goals), testing::ElementsAre(WinKind::failure, WinKind::property));
    EXPECT_THAT(kinds_in(load_text(text, {.goal = "deadlock"}).headers.rules.goals),
                testing::ElementsAre(WinKind::deadlock));
    const Program replaced = load_text(text, {.goal = "deadlock", .properties = {"always r"}});
    EXPECT_EQ(replaced.properties.size(), 1);
    EXPECT_TRUE(replaced.headers.rules.goals.has(WinKind::property));
    EXPECT_EQ(load_text("Property:\nint r = 1;").threads.at(0).name, "Property");
}

TEST(Formulas, GetAnErrorAtThePlaceOfTheMistake) {
    struct Mistake {
        std::string formula;
        std::string from;  // the caret is under the last of these
        std::string cause;
    };
    const std::vector<Mistake> mistakes{
        {"always (p implies)", "implies", "expected a condition after `implies`"},
        {"always (p -> q", "(", "is not closed"},
        {"eventually p)", ")", "closes nothing"},
        {"eventually", "eventually", "expected a condition after"},
        {"eventually ()", "(", "expected a condition after `(`"},
        {"until p", "until", "expected a condition before"},
        {"eventualy (p -> q)", "eventualy", "did you mean `eventually`?"},
        {"p untill q", "untill", "did you mean `until`?"},
        {"[] (p -> X q)", "X", "no \"next\""},
        {"G p", "G", "write `always`"},
        {"[] (p => q)", "=>", "`implies` or `->`"},
        {"[] (p -> q -> r)", "->", "add parentheses"},
        {"[] p U q", "U", "add parentheses"},
        {"p eventually q", "eventually", "expected an operator"},
        {"x == 1 + <> p", "<>", "expected `&&`"},
        {"[] (ended(W[0]) == p)", "ended", "can't be part of a larger expression"},
        {"p ? <> q : r", "?", "parentheses round this `?:`"},
        {"[] p;", ";", "does not end in `;`"},
        {"[] x", "x", "`bool`"},
        {"[] missing", "missing", "unknown name"},
        {"[] ended(Left Hnad)", "Left", "did you mean `Left Hand`?"},
        {"[] ended(W)", "W", "as in `W[0]`"},
        {"[] ended(W[2])", "2", "from 0 to 1"},
        {"[] ended(W[x])", "x", "a thread's index"},
        {"[] ended(Left Hand[0])", "Left", "takes no index"},
        {"[] ended()", "ended", "needs the name of a thread"},
        {"[] at(W[0])", "at", "the number of a line"},
        {"[] at(Left Hand, 22)", "22", "the nearest is on line 21"},
        {"[] (x = 1) == 1", "(", "changes a shared variable"},
        {"[] Far()", "Far", "reaches `x++` on line 13, which changes a shared variable"},
        {"[] Lends()", "Lends", "changes a shared variable"},
        {"[] Sets(out x)", "Sets", "changes a shared variable"},
        {"[] Waits()", "Waits", "may block"},
        {"[] Picks()", "Picks", "does more than read"},
    };
    for (const auto& [formula, from, cause] : mistakes) {
        const std::size_t column = formula.rfind(from) + 1;
        EXPECT_THAT(error_in(with_property(formula)),
                    testing::AllOf(testing::StartsWith("t.level:1:" + std::to_string(column + 10) + ": error: "),
                                   testing::HasSubstr(cause)));
        EXPECT_THAT(error_in(formula_level, {.properties = {"[] p", formula}}),
                    testing::AllOf(testing::StartsWith("--property:1:" + std::to_string(column) + ": error: "),
                                   testing::HasSubstr(cause),
                                   testing::EndsWith(formula + "\n" + std::string(column - 1, ' ') + "^")));
    }
    EXPECT_THAT(error_in(formula_level, {.properties = {" "}}), testing::HasSubstr("needs a formula"));
    EXPECT_THAT(error_in(formula_level, {.fairness = "strong"}), testing::HasSubstr("`weak` or `none`"));
    EXPECT_THAT(error_in(formula_level, {.goal = "starvation", .fairness = "none"}),
                testing::HasSubstr("is for properties"));
}

TEST(Formulas, AreRefusedPastTheirLimits) {
    const auto repeated = [](const std::string& piece, int count) {
        std::string text;
        for (int index = 0; index < count; ++index) text += piece.back() == '=' ? piece + std::to_string(index) : piece;
        return text;
    };
    EXPECT_EQ(error_in(with_property(repeated("<> ", 32) + "p")), "");
    for (const std::string& formula :
         {repeated("<> ", 33) + "p", repeated("(", 300) + "<> p" + repeated(")", 300), "<> p" + repeated(" && q", 200),
          "<> p" + repeated(" || x ==", 64), repeated("!", 100'000) + "p"}) {
        EXPECT_THAT(error_in(with_property(formula)), testing::HasSubstr("passes the limit")) << formula.substr(0, 20);
    }
}

TEST(Formulas, EarnAWarningWhereTheySayLessThanTheySeemTo) {
    for (const char* formula : {"always p && q", "always p implies eventually q", "p implies q"})
        EXPECT_EQ(load_text(with_property(formula)).warnings.size(), 1) << formula;
    for (const char* formula : {"(always p) && q", "always p && always q", "eventually p implies always q"})
        EXPECT_EQ(load_text(with_property(formula)).warnings.size(), 0) << formula;
}

TEST(Formulas, AreHighlighted) {
    const Source source("t", "Property: always (x -> ended(A))\nA:\nint always;");
    std::string pieces;
    for (const Highlight& piece : highlight(source)) {
        if (piece.kind != HighlightKind::punctuation) pieces.append(name_of(piece.kind)).append(" ");
    }
    EXPECT_EQ(pieces, "header-key keyword name keyword name section type name ");
}

TEST(Invariants, MayCallOnlyMethodsThatChangeNothing) {
    const auto error_for = [](const std::string& condition) {
        return error_in(formula_level + ("INVARIANT:\n" + condition + ";"));
    };
    EXPECT_EQ(error_for("Reads()"), "");
    for (const char* condition :
         {"Writes()", "Lends()", "Sets(out x)", "Sets(out int n)", "Waits()", "Picks()", "gate.Wait(1)"})
        EXPECT_THAT(error_for(condition), testing::HasSubstr("an invariant only reads")) << condition;
}

}  // namespace
}  // namespace interleave::test
