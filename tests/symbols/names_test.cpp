#include <gmock/gmock.h>

#include "tests/symbols/declared.h"

namespace interleave::csharp {
namespace {

using testing::HasSubstr;

TEST(Names, NamespacesAndUsingsAreSearchedFromTheInside) {
    Declared program{R"(
        using A; using Nowhere.At.All; using Pairs = System.Collections.Generic.List<(int Key, string)>;
        using static A.Holder; using Short = B.C;
        namespace A { class X {} class Y {} class Holder { public class Held {} } }
        namespace B { class X {} namespace C { using A; class User {} } class Near {} })",
                     "global using D; namespace D; class Far {}"};
    EXPECT_EQ(program.meaning("X"), "A.X");
    EXPECT_EQ(program.meaning("X", "Near"), "B.X");
    EXPECT_EQ(program.meaning("X", "User"), "A.X");
    EXPECT_EQ(program.meaning("global::B.X", "User"), "B.X");
    EXPECT_EQ(program.meaning("Short.User"), "B.C.User");
    EXPECT_EQ(program.meaning("Held"), "A.Holder.Held");
    EXPECT_EQ(program.meaning("Far"), "D.Far");
    EXPECT_EQ(program.meaning("Pairs"), "System.Collections.Generic.List<(int Key, string)>");
    EXPECT_THAT(program.meaning("Near"), HasSubstr("`using B;`"));
    EXPECT_THAT(program.meaning("B.C"), HasSubstr("is a namespace"));
    EXPECT_EQ(program.problems(), "");
}

TEST(Names, TwoImportsOfOneNameAreAmbiguous) {
    Declared program{"using A; using B; namespace A { class X {} } namespace B { class X {} }"};
    EXPECT_EQ(program.meaning("X"), "error: `X` may mean `A.X` or `B.X`");
}

TEST(Names, AliasesDoNotSeeEachOther) {
    Declared program{"using A = B; using B = A; using static A;"};
    EXPECT_THAT(program.meaning("A"), HasSubstr("`B` is not declared"));
}

TEST(Names, AUsersTypeHidesTheLibrarysButNotFromTheLibrary) {
    Declared program{
        "using Mine; class Exception {} namespace Mine { class List<T> {} } namespace System { class Math {} }"};
    for (const char* name : {"Exception", "List<int>", "Math", "System.Math"}) {
        EXPECT_FALSE(program.type(name)->definition->is_library) << name;
    }
    EXPECT_TRUE(program->library("System.Math")->definition->is_library);
    EXPECT_TRUE(program->base_of(program.type("SystemException"))->definition->is_library);
}

TEST(Names, TheLibrarysOwnNamespaceIsInvisible) {
    Declared program{"using Interleave;"};
    EXPECT_THAT(program.meaning("Coroutine"), HasSubstr("not declared"));
    EXPECT_THAT(program.meaning("Interleave.Coroutine"), HasSubstr("not declared"));
}

TEST(Names, NestedTypesAreInheritedUnlessPrivate) {
    Declared program{R"(
        class Node {}
        class Base<T> { protected class Inner<U> {} class Node {} }
        class Derived : Base<int> { class Deep {} }
        class Own : List<Own.Secret> { class Secret {} })"};
    EXPECT_EQ(program.meaning("Inner<string>", "Deep"), "Base<int>.Inner<string>");
    EXPECT_EQ(program.meaning("Inner<T>", "Base"), "Base<T>.Inner<T>");
    EXPECT_EQ(program.meaning("Node", "Derived"), "Node");
    EXPECT_EQ(program.meaning("Node", "Base"), "Base<T>.Node");
    EXPECT_EQ(name_of(program->base_of(program.type("Own"))), "List<Own.Secret>");
    EXPECT_THAT(program.meaning("Own.Secret"), HasSubstr("has no type `Secret`"));
}

TEST(Names, AFileTypeStaysInItsFile) {
    Declared program{"file class A { int first; }", "file class A { int second; } file class B {}"};
    EXPECT_EQ(program.members("A"), "first .ctor");
    EXPECT_THAT(program.meaning("B"), HasSubstr("only in the file"));
    EXPECT_EQ(program.problems(), "");
}

TEST(Names, OnlyAValueTypeBecomesNullable) {
    Declared program{"partial class G<A, B> {} partial class G<A, B> where A : struct {} enum E {}"};
    EXPECT_EQ(program.meaning("E?"), "E?");
    EXPECT_EQ(program.meaning("string?[]?"), "string[]");
    EXPECT_EQ(program.meaning("A?", "G"), "A?");
    EXPECT_EQ(program.meaning("B?", "G"), "B");
}

TEST(Names, TuplesDifferInNamesOnlyUntilErased) {
    Declared program{""};
    const Type* named = program.type("List<(int a, int b)>[]");
    EXPECT_NE(named, program.type("List<(int, int)>[]"));
    EXPECT_EQ(named->erased, program.type("List<ValueTuple<int, int>>[]"));
    const std::string nine = "(int, int, int, int, int, int, int, int, string last)";
    EXPECT_EQ(program.meaning(nine), nine);
    EXPECT_EQ(name_of(program->signature(program.member(nine, "Item9")).type), "string");
    EXPECT_EQ(program.meaning("int[][,]"), "int[][,]");
}

TEST(Names, AnUnknownNameIsExplained) {
    Declared program{"class C { Stream unused; Span<int> M(dynamic d) => default; }"};
    EXPECT_EQ(program.problems(), "");
    EXPECT_THAT(program.meaning("List<Span<int>>[]"), HasSubstr("leaves out spans"));
    EXPECT_THAT(program.meaning("System.IO.FileStream"), HasSubstr("leaves out files"));
    EXPECT_THAT(program.meaning("DateTime?"), HasSubstr("no clock"));
    EXPECT_THAT(program.meaning("StringBuilder"), HasSubstr("`using System.Text;`"));
    EXPECT_THAT(program.meaning("List<int, int>"), HasSubstr("takes 1 type argument"));
    EXPECT_THAT(program->why_unknown("Regex"), HasSubstr("not in Interleave's library"));
}

TEST(Names, ExtensionMethodsComeNearestFirst) {
    Declared program{R"(
        namespace A { static class Near { public static int Count(this int x) => 0; public static int Count(long x) => 0; } }
        static class Outer { extension<T>(T[] items) { public int Count<U>(U u) => 0; public int Size => 0; } })"};
    const auto groups = program->extensions("Count", program.inside("Near"));
    ASSERT_EQ(groups.size(), 3U);
    ASSERT_EQ(groups[0].size(), 1U);
    EXPECT_EQ(name_of(groups[0][0].owner), "Near");
    EXPECT_EQ(name_of(program->signature(groups[1][0].member).parameters[0].type), "T[]");
    EXPECT_EQ(groups[1][0].member->type_parameters.size(), 2U);
    EXPECT_EQ(name_of(groups[2][0].owner), "Enumerable");
    EXPECT_THAT(program->why_unknown("Size"), HasSubstr("`extension` block"));
}

}  // namespace
}  // namespace interleave::csharp
