#include <gtest/gtest.h>

#include "tests/symbols/declared.h"

namespace interleave::csharp {
namespace {

TEST(Members, ConstructorsAreImplied) {
    Declared program{R"(class A { static int x = 1; } class B { const int x = 1; B(int y) {} } struct S { int x; }
        static class C {} delegate int D(ref string s);)"};
    EXPECT_EQ(program.members("A"), "x .ctor .cctor");
    EXPECT_EQ(program.members("B"), "x .ctor");
    EXPECT_EQ(program.members("S"), "x GetHashCode ToString Equals");
    EXPECT_EQ(program.members("C"), "");
    const MemberUse invoke = program.member("D", "Invoke");
    EXPECT_EQ(invoke.member->implied, Implied::delegate_invocation);
    EXPECT_EQ(program->signature(invoke).parameters[0].modifiers, ref_modifier);
}

TEST(Members, OnlyAutomaticPropertiesAndEventsHaveStorage) {
    Declared program{R"(abstract class A { int Auto { get; set; } int Fixed { get; init; } = 1; int Computed => 1;
        string Lazy => field ??= ""; public abstract int Open { get; } event Action Raised;
        public int this[long i] { get => 0; private set {} } })"};
    EXPECT_EQ(program.members("A"), "Auto _Auto Fixed _Fixed Computed Lazy _Lazy Open Raised _Raised this[] .ctor");
    EXPECT_FALSE(program.member("A", "Auto").member->storage->has(readonly_modifier));
    EXPECT_FALSE(program.member("A", "Lazy").member->storage->has(readonly_modifier));
    EXPECT_TRUE(program.member("A", "Fixed").member->storage->has(readonly_modifier));
    EXPECT_NE(program.member("A", "Fixed").member->storage->initializer, nullptr);
    const MemberUse setter = program.member("A", "this[].set");
    EXPECT_FALSE(program->is_accessible(setter.member, program.inside("")));
    EXPECT_EQ(program->signature(setter).parameters.at(1).name, "value");
}

TEST(Members, APrimaryParameterIsKeptOnlyIfABodyNeedsIt) {
    Declared program{R"(class Base { protected int inherited; }
        class A(int read, int written, int initial, int shadowed, int inherited, (int, int) pair, string text) : Base {
            int copy = initial;
            int M(int shadowed) { Action a = () => (written, _) = (1, 2); pair.Item1++; return read + shadowed + inherited + text.Length; } })"};
    EXPECT_EQ(program.members("A"), "read written pair text copy M .ctor");
    for (const char* name : {"read", "text"}) EXPECT_TRUE(program.member("A", name).member->has(readonly_modifier));
    for (const char* name : {"written", "pair"}) EXPECT_FALSE(program.member("A", name).member->has(readonly_modifier));
    EXPECT_EQ(program->signature(program.member("A", ".ctor")).parameters.size(), 7U);
}

TEST(Members, ARecordGetsWhatItDoesNotDeclare) {
    Declared program{
        R"(abstract record A(int X) { public abstract int Y { get; init; } public sealed override string ToString() => ""; }
        sealed record B(int X, int Y, int @class) : A(X) { public bool Equals(B other) => true; }
        record struct S(int X);)"};
    EXPECT_EQ(program.members("B"),
              "Y _Y class _class Equals .ctor .ctor GetHashCode operator != operator == Equals EqualityContract Equals "
              "PrintMembers __Clone Deconstruct");
    EXPECT_EQ(program.runs("B", "A", "Y.get"), "B.Y:2");
    EXPECT_EQ(program.runs("B", "A", "__Clone"), "B.__Clone:2");
    EXPECT_EQ(program.runs("B", "IEquatable<A>", "Equals"), "B.Equals:2");
    EXPECT_EQ(program.runs("B", "object", "ToString"), "A.ToString:1");
    EXPECT_FALSE(program.member("S", "X").member->storage->has(readonly_modifier));
}

TEST(Members, PartialHalvesAreJoined) {
    Declared program{
        "partial class A { partial void M(int x = 1); partial void M(string s); public partial int P { get; } }",
        "partial class A { partial void M(Int32 x) {} public partial int P => 1; }"};
    EXPECT_EQ(program.members("A"), "M M P .ctor");
    EXPECT_NE(program.member("A", "M", 0).member->attribute("Conditional"), nullptr);
    EXPECT_NE(program.member("A", "M", 1).member->syntax->parameters[0].default_value, nullptr);
}

TEST(Members, TopLevelStatementsAreAMethodOfProgram) {
    for (const auto& [text, result] : std::initializer_list<std::pair<const char*, const char*>>{
             {"Func<Task<int>> f = async () => { await f(); return 1; };", "void"},
             {"return 1; partial class Program {}", "int"},
             {"await using var x = F();", "Task"},
             {"if (await F()) return 1; return 0;", "Task<int>"}}) {
        Declared program{text};
        EXPECT_EQ(name_of(program->signature(program.member("Program", "<Main>")).type), result);
    }
}

TEST(Members, AnonymousTypesWithTheSameNamesShareADefinition) {
    Declared program{""};
    const Type* number = program.type("int");
    const Type* first = program->anonymous({"a", "class"}, {number, number});
    EXPECT_EQ(first, program->anonymous({"a", "class"}, {number, number}));
    EXPECT_NE(first, program->anonymous({"class", "a"}, {number, number}));
    EXPECT_EQ(program->signature({program->members_named(first->definition, "class")[0], first}).type, number);
}

TEST(Members, FieldsMayBePaddedButNotOverlaid) {
    Declared program{R"(struct S { [FieldOffset(0)] long a; [FieldOffset(4)] int b; [FieldOffset(8)] int c;
        [FieldOffset(Line)] int d; [FieldOffset(2 * Line)] int e; [FieldOffset(2 * Line)] int f; })"};
    std::string refused;
    for (const char* name : {"a", "b", "c", "d", "e", "f"}) {
        if (program->signature(program.member("S", name)).type->problem) refused += name;
    }
    EXPECT_EQ(refused, "abef");
}

TEST(Members, AccessibilityDependsOnWhereTheCodeIs) {
    Declared program{
        "class A { int a; protected int b; internal int c; class In {} } class B : A { class Deep {} } class C {}"};
    const auto visible_from = [&](std::string_view where) {
        std::string names;
        for (const char* name : {"a", "b", "c"}) {
            if (program->is_accessible(program.member("A", name).member, program.inside(where))) names += name;
        }
        return names;
    };
    EXPECT_EQ(visible_from("In"), "abc");
    EXPECT_EQ(visible_from("Deep"), "bc");
    EXPECT_EQ(visible_from("C"), "c");
}

}  // namespace
}  // namespace interleave::csharp
