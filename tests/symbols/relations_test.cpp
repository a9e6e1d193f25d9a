#include <gmock/gmock.h>

#include "tests/symbols/declared.h"

namespace interleave::csharp {
namespace {

using testing::HasSubstr;

TEST(Subtypes, FollowInheritanceAndVariance) {
    Declared program{"class A {} class B : A {} struct S : IDisposable {} enum E : byte {} record R;"};
    for (const auto& [from, to] :
         std::initializer_list<std::pair<const char*, const char*>>{{"B", "A"},
                                                                    {"S", "IDisposable"},
                                                                    {"S", "ValueType"},
                                                                    {"E", "Enum"},
                                                                    {"R", "IEquatable<R>"},
                                                                    {"IDisposable", "object"},
                                                                    {"List<B>", "IEnumerable<A>"},
                                                                    {"Func<A, B>", "Func<B, A>"},
                                                                    {"B[]", "A[]"},
                                                                    {"B[,]", "A[,]"},
                                                                    {"B[]", "IList<A>"},
                                                                    {"int[]", "Array"},
                                                                    {"Action", "Delegate"},
                                                                    {"int[][]", "object[]"}}) {
        EXPECT_TRUE(program.is_subtype(from, to)) << from << " to " << to;
        EXPECT_FALSE(program.is_subtype(to, from)) << to << " to " << from;
    }
    for (const auto& [from, to] :
         std::initializer_list<std::pair<const char*, const char*>>{{"List<B>", "IList<A>"},
                                                                    {"List<int>", "IEnumerable<object>"},
                                                                    {"S[]", "object[]"},
                                                                    {"B[]", "A[,]"},
                                                                    {"B[,]", "IList<A>"},
                                                                    {"B[]", "List<A>"}}) {
        EXPECT_FALSE(program.is_subtype(from, to)) << from << " to " << to;
    }
    EXPECT_EQ(name_of(program->underlying_of(program.type("E"))), "byte");
}

TEST(Subtypes, FollowConstraints) {
    Declared program{"class A : IDisposable {} class G<T, U, V> where T : U where U : A where V : notnull {}"};
    const Type* t = program.type("T", "G");
    EXPECT_TRUE(program->is_subtype(t, program.type("U", "G")));
    EXPECT_TRUE(program->is_subtype(t, program.type("IDisposable")));
    EXPECT_EQ(name_of(program->base_of(t)), "A");
    EXPECT_TRUE(program->is_reference_type(t));
    EXPECT_FALSE(program->is_reference_type(program.type("V", "G")));
    EXPECT_TRUE(program->constraints_of(program.type("V", "G")).empty());
}

TEST(Subtypes, AnOverrideInheritsItsConstraints) {
    Declared program{R"(
        class A { public virtual void M<T>(T? x) where T : struct {} public virtual void M<T>(T[] x) where T : A {} }
        class B : A { public override void M<U>(U? x) {} public override void M<U>(U[] x) {} })"};
    EXPECT_EQ(name_of(program->signature(program.member("B", "M")).parameters[0].type), "U?");
    EXPECT_EQ(name_of(program->base_of(program.member("B", "M", 1).member->type_parameters[0])), "A");
    EXPECT_EQ(program.runs("B", "A", "M"), "B.M:3");
}

TEST(Subtypes, AnUnknownBaseIsAnErrorOnlyWhenAskedFor) {
    Declared program{"class A : Stream {} class B : IUnknown, IDisposable {}"};
    EXPECT_EQ(program.problems(), "");
    EXPECT_EQ(program->base_of(program.type("A"))->kind, TypeKind::error);
    EXPECT_EQ(name_of(program->base_of(program.type("B"))), "object");
    EXPECT_EQ(program->interfaces_of(program.type("B")).size(), 1U);
}

TEST(Subtypes, AnUnknownInterfaceIsAnErrorWhereItMayBringAKnownOne) {
    Declared program{R"(interface IMine : IDbConnection {}
        class A : IMine { public void Dispose() {} } class B : IMine, IDisposable { public void Dispose() {} }
        struct S : ISpanFormattable {})"};
    EXPECT_THAT(program->base_of(program.type("A"))->problem.value().cause,
                HasSubstr("whether `A` is an `IDisposable`"));
    EXPECT_EQ(name_of(program->base_of(program.type("B"))), "object");
    EXPECT_TRUE(program.is_subtype("S", "IFormattable"));
}

TEST(WrongDeclarations, AreProblems) {
    for (const auto& [text, cause] : std::initializer_list<std::pair<const char*, const char*>>{
             {"class A : A {}", "its own base"},
             {"class A : B {} class B : C {} class C : A {}", "its own base"},
             {"class A<T> : A<A<T>> {}", "its own base"},
             {"interface I : J {} interface J : I {}", "its own base"},
             {"class A<T> : T {}", "no class or interface"},
             {"class A : string {}", "sealed"},
             {"struct S : Exception {}", "no interface"},
             {"enum E : E {}", "integer type"},
             {"class A {} record R : A;", "both be records"},
             {"class A { [ModuleInitializer] internal static void M() {} }", "`[ModuleInitializer]` is left out"},
             {"class A {} class A {}", "already declared"},
             {"class A { int x; void x() {} }", "already has a member"},
             {"struct S { (int, S?) next; }", "holds itself"},
             {"struct S<T> { S<S<T>> a; S<T[]> b; }", "holds itself"},
             {"record struct S(S Next);", "holds itself"}}) {
        EXPECT_THAT(Declared{text}.problems(), HasSubstr(cause)) << text;
    }
    EXPECT_THAT(Declared({"return;", "return;"}).problems(), HasSubstr("only one file"));
}

TEST(WrongDeclarations, EndEveryWalk) {
    Declared program{R"(
        class A : A.B.C {} class G<T, U> where T : U where U : T {}
        interface N<in Z> {} class X<Y> : N<N<X<X<Y>>>> {})"};
    EXPECT_EQ(program->base_of(program.type("A"))->kind, TypeKind::error);
    EXPECT_FALSE(program->is_subtype(program.type("T", "G"), program.type("A")));
    EXPECT_FALSE(program.is_subtype("X<string>", "N<X<string>>"));
}

TEST(WrongDeclarations, AHugeHierarchyIsRefusedInEitherOrder) {
    std::string upwards;
    std::string downwards;
    for (int i = 0; i < 500; ++i) {
        upwards += "class C" + std::to_string(i) + " : C" + std::to_string(i + 1) + " {}\n";
        downwards += "class C" + std::to_string(i + 1) + " : C" + std::to_string(i) + " {}\n";
    }
    EXPECT_THAT(Declared{upwards}.problems(), HasSubstr("levels of bases"));
    EXPECT_THAT(Declared{downwards}.problems(), HasSubstr("levels of bases"));
}

TEST(WrongDeclarations, ATypeThatKeepsGrowingBecomesAnError) {
    Declared program{"class P<A, B> {}"};
    const Type* type = program.type("int");
    const Definition* pair = program.type("P<int, int>")->definition;
    for (int i = 0; i < 100; ++i) type = program->instance(pair, {type, type});
    ASSERT_TRUE(type->problem);
    EXPECT_THAT(type->problem->cause, HasSubstr("ever larger"));
}

}  // namespace
}  // namespace interleave::csharp
