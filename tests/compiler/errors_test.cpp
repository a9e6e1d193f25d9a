// Only what the entry reaches must be supported, and one run reports all of it that is not.
#include "tests/compiler/support.h"

namespace interleave::compiler {
namespace {

TEST(CompileErrors, AreOnlyOfWhatIsReached) {
    EXPECT_THAT(errors_in(R"(
        Shape shape = new Square();
        shape.Draw();
        abstract class Shape { public abstract void Draw(); public virtual void Save() => File.Delete("x"); }
        class Square : Shape { Socket unused; public override void Draw() { } void Other() { dynamic d = 1; } }
        class Circle : Shape { public override void Draw() => File.Delete("y"); })"),
                testing::IsEmpty());
}

TEST(CompileErrors, AreAllGivenInTheOrderOfTheFiles) {
    EXPECT_THAT(errors_of({{"a.cs", "B.Run();\nA();\nmissing();\nvoid A() {\nFile.Delete(\"x\"); }"},
                           {"b.cs", "class B {\npublic static void Run() { dynamic d = 1; } }"}}),
                ElementsAre(StartsWith("a.cs:3: "), StartsWith("a.cs:5: "), StartsWith("b.cs:2: ")));
}

TEST(CompileErrors, OfSyntaxAreGivenForEachFile) {
    EXPECT_THAT(errors_of({{"a.cs", "class {"}, {"b.cs", "\nint x = ;"}}),
                ElementsAre(StartsWith("a.cs:1: "), StartsWith("b.cs:2: ")));
}

TEST(CompileErrors, StopAtTwenty) {
    std::string text;
    for (int i = 0; i < 30; ++i) text += "missing" + std::to_string(i) + "();\n";
    EXPECT_EQ(errors_in(text).size(), most_errors);
}

TEST(CompileErrors, InTheLibraryAreShownWhereTheUserReachedThem) {
    EXPECT_THAT(errors_in("var pair = (1, 2);\nInterlocked.Exchange(ref pair, (3, 4));"),
                ElementsAre(testing::AllOf(StartsWith("a.cs:2: "), HasSubstr("(int, int)"))));
}

TEST(CompileErrors, NameWhatHasNoCode) {
    EXPECT_THAT(errors_in("P.Beep();\nclass P { public static extern void Beep(); }"),
                ElementsAre(testing::AllOf(StartsWith("a.cs:1: "), HasSubstr("extern"))));
    EXPECT_THAT(errors_in("I i = new C();\ni.M();\ninterface I { void M(); }\nclass C : I { }"),
                testing::Contains(HasSubstr("implement")));
}

TEST(CompileErrors, RefuseWhatHasNoEnd) {
    EXPECT_THAT(errors_in("S s = default;\nstruct S { T t; }\nstruct T { S s; }"),
                testing::Contains(HasSubstr("contains itself")));
    EXPECT_THAT(errors_in("S<int> s = default;\nstruct S<T> { S<S<T>> a; S<T[]> b; }"),
                testing::Contains(HasSubstr("contains itself")));
    EXPECT_THAT(errors_in("Grow(1);\nvoid Grow<T>(T value) => Grow(new[] { value });"),
                ElementsAre(StartsWith("a.cs:2: the nesting of type arguments passes the limit")));
}

}  // namespace
}  // namespace interleave::compiler
