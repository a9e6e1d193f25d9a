#include <gtest/gtest.h>

#include "tests/symbols/declared.h"

namespace interleave::csharp {
namespace {

TEST(Dispatch, FollowsOverridesUntilOneIsHidden) {
    Declared program{R"(class A { public virtual A M() => this; public virtual int P { get; set; } }
        class B : A { public override B M() => this; public override int P => 1; }
        class C : B { public new virtual A M() => this; }
        class D : C { public override A M() => this; }
        class E : B { private new void M() {} }
        class F : E { public override B M() => this; })"};
    EXPECT_EQ(program.runs("D", "A", "M"), "B.M:2");
    EXPECT_EQ(program.runs("D", "C", "M"), "D.M:4");
    EXPECT_EQ(program.runs("F", "A", "M"), "F.M:6");
    EXPECT_EQ(program.runs("F", "B", "M"), "F.M:6");
    EXPECT_EQ(program.runs("D", "A", "P.get"), "B.P:2");
    EXPECT_EQ(program.runs("D", "A", "P.set"), "A.P:1");
    EXPECT_EQ(program.runs("int[]", "object", "ToString"), "object.ToString");
}

TEST(Dispatch, TellsApartOverloadsThatTypeArgumentsMakeAlike) {
    Declared program{R"(interface I<T> { void M(T x); void M(int x); }
        class A<T> : I<T> { public virtual void M(T x) {}
            public virtual void M(int x) {} }
        class B<T> : A<T> { public override void M(int x) {} })"};
    EXPECT_EQ(program.runs("B<int>", "A<int>", "M", 0), "A<int>.M:2");
    EXPECT_EQ(program.runs("B<int>", "A<int>", "M", 1), "B<int>.M:4");
    EXPECT_EQ(program.runs("B<int>", "I<int>", "M", 0), "A<int>.M:2");
    EXPECT_EQ(program.runs("B<int>", "I<int>", "M", 1), "B<int>.M:4");
}

TEST(Dispatch, MapsAnInterfaceWhereItIsListed) {
    Declared program{R"(interface I { void M(); }
        class A : I { public void M() {} }
        class B : A { public new void M() {} }
        class C : B, I {}
        class D : C, I { public new void M() {}
            void I.M() {} }
        class E : D, I { public new int M() => 0; })"};
    EXPECT_EQ(program.runs("B", "I", "M"), "A.M:2");
    EXPECT_EQ(program.runs("C", "I", "M"), "B.M:3");
    EXPECT_EQ(program.runs("D", "I", "M"), "D.M:6");
    EXPECT_EQ(program.runs("E", "I", "M"), "D.M:6");
    EXPECT_EQ(program.runs("string", "I", "M"), "none");
}

TEST(Dispatch, TakesTheMostSpecificDefault) {
    Declared program{R"(interface I { void M() {} }
        interface J : I { void I.M() {} }
        interface K : J { abstract void I.M(); }
        class A : I {} class B : I, J {} abstract class C : K {} class D : A { public void M() {} })"};
    EXPECT_EQ(program.runs("A", "I", "M"), "I.M:1");
    EXPECT_EQ(program.runs("B", "I", "M"), "J.M:2");
    EXPECT_EQ(program.runs("C", "I", "M"), "none");
    EXPECT_EQ(program.runs("D", "I", "M"), "I.M:1");
}

TEST(Dispatch, PrefersAnExactInterfaceToAVariantOne) {
    Declared program{R"(interface I<out T> { T Get<U>(U u); }
        class A : I<string>, I<Exception> { string I<string>.Get<V>(V v) => "";
            public Exception Get<W>(W w) => null; }
        class B : I<string>, I<object> { public string Get<V>(V v) => "";
            object I<object>.Get<V>(V v) => ""; })"};
    EXPECT_EQ(program.runs("A", "I<object>", "Get"), "A.Get:2");
    EXPECT_EQ(program.runs("A", "I<Exception>", "Get"), "A.Get:3");
    EXPECT_EQ(program.runs("B", "I<object>", "Get"), "B.Get:5");
    EXPECT_EQ(program.runs("string[]", "IList<object>", "this[].get"), "Vector<object>.this[]");
}

TEST(Dispatch, FindsStaticMembers) {
    Declared program{R"(interface I<T> where T : I<T> { static abstract T Zero { get; }
            static abstract T operator +(T a, T b); static virtual int Size() => 1; }
        struct S : I<S> { public static S Zero => default;
            static S I<S>.operator +(S a, S b) => a; })"};
    EXPECT_EQ(program.runs("S", "I<S>", "Zero.get"), "S.Zero:3");
    EXPECT_EQ(program.runs("S", "I<S>", "operator +"), "S.operator +:4");
    EXPECT_EQ(program.runs("S", "I<S>", "Size"), "I<S>.Size:2");
}

}  // namespace
}  // namespace interleave::csharp
