// Input up to each limit loads, and input past it is refused without overflowing the stack.
#include "src/language/limits.h"

#include "tests/language/loading.h"

namespace interleave::test {
namespace {

using testing::HasSubstr;

// `#` stands for the number of each copy, and `@` for the next.
std::string copies(std::string_view pattern, int count) {
    std::string text;
    for (int i = 0; i < count; ++i) {
        for (const char c : pattern) {
            if (c == '#' || c == '@') {
                text += std::to_string(c == '#' ? i : i + 1);
            } else {
                text += c;
            }
        }
    }
    return text;
}

std::string nested_in(std::string_view open, std::string_view inner, std::string_view close, int depth) {
    return copies(open, depth).append(inner) + copies(close, depth);
}

std::string in_thread(const std::string& code) {
    return "GLOBAL:\nint x;\nint[] a = { 0 };\nint F(int v) => v;\nONE:\n" + code;
}

struct Growth {
    const char* name;
    int allowed;
    int refused;
    std::string (*level)(int);
};

const std::array growths{
    Growth{"Parentheses", 256, 10'000, [](int n) { return in_thread("x = " + nested_in("(", "1", ")", n - 1) + ";"); }},
    Growth{"RightOperands", 250, 10'000,
           [](int n) { return in_thread("x = " + nested_in("x + (", "x", ")", n) + ";"); }},
    Growth{"Precedences", 100, 250,
           [](int n) { return in_thread("x = " + nested_in("x|x^x&x<<x+x*(", "x", ")", n) + ";"); }},
    Growth{"Prefixes", 250, 10'000, [](int n) { return in_thread("x = " + copies("~", n) + "x;"); }},
    Growth{"Casts", 250, 10'000, [](int n) { return in_thread("x = " + copies("(byte)", n) + "x;"); }},
    Growth{"Indexes", 250, 10'000, [](int n) { return in_thread("x = " + nested_in("a[", "0", "]", n) + ";"); }},
    Growth{"Arguments", 250, 10'000, [](int n) { return in_thread("x = " + nested_in("F(", "0", ")", n) + ";"); }},
    Growth{"Assignments", 250, 10'000, [](int n) { return in_thread(copies("x = ", n) + "1;"); }},
    Growth{"Conditionals", 250, 10'000, [](int n) { return in_thread("x = " + copies("x > 1 ? 1 : ", n) + "1;"); }},
    Growth{"Members", 0, 10'000, [](int n) { return in_thread("x = x" + copies(".x", n) + ";"); }},
    Growth{"Holes", 100, 10'000,
           [](int n) { return in_thread("Debug.Print(" + nested_in("$\"{", "x", "}\"", n) + ");"); }},
    Growth{"Lists", 1, 10'000, [](int n) { return in_thread("int[] b = " + nested_in("{", "1", "}", n) + ";"); }},
    Growth{"Sums", 2'400, 10'000, [](int n) { return in_thread("x = x" + copies(" + x", n) + ";"); }},
    Growth{"FirstValueSums", 2'400, 3'000,
           [](int n) { return "GLOBAL:\nint x;\nint y = x" + copies("+x", n) + ";\nA:"; }},
    Growth{"InvariantChains", 2'400, 3'000,
           [](int n) { return in_thread("INVARIANT:\ntrue" + copies(" && x != #", n) + ";"); }},
    Growth{"Blocks", 256, 10'000, [](int n) { return in_thread(nested_in("{", ";", "}", n)); }},
    Growth{"Ifs", 256, 10'000, [](int n) { return in_thread(nested_in("if (x == 0) {", ";", "}", n)); }},
    Growth{"Loops", 256, 10'000, [](int n) { return in_thread(copies("while (x == 0) ", n) + ";"); }},
    Growth{"ElseIfs", 2'400, 5'000, [](int n) { return in_thread(copies("if (x == #) x = 1; else ", n) + ";"); }},
    Growth{"Calls", 255, 5'000,
           [](int n) {
               return "GLOBAL:\n" + copies("void M#() { M@(); }\n", n) + "void M" + std::to_string(n) +
                      "() { }\nA:\nM0();";
           }},
    Growth{"CallsDeclaredFirst", 255, 5'000,
           [](int n) { return "GLOBAL:\nvoid M0() { }\n" + copies("void M@() { M#(); }\n", n) + "A:"; }},
    Growth{"Structs", 256, 5'000,
           [](int n) { return "GLOBAL:\nstruct S0 { int a; }\n" + copies("struct S@ { S# a; }\n", n) + "A:"; }},
    Growth{"DoublingStructs", 10, 60,
           [](int n) { return "GLOBAL:\nstruct S0 { int a; }\n" + copies("struct S@ { S# a, b; }\n", n) + "A:"; }},
    Growth{"LaterConstants", 250, 5'000,
           [](int n) {
               return "GLOBAL:\n" + copies("const int C# = C@ + 1;\n", n) + "const int C" + std::to_string(n) +
                      " = 0;\nA:";
           }},
    Growth{"ArrayLength", limits::array_length, limits::array_length + 1,
           [](int n) { return "GLOBAL:\nint[] a = new int[" + std::to_string(n) + "];\nA:"; }},
    Growth{"ArrayItems", 12'000, limits::array_length + 1,
           [](int n) { return "GLOBAL:\nint[] a = {" + copies("1,", n) + "};\nA:"; }},
    Growth{"SharedValues", 4, 5'000,
           [](int n) { return "GLOBAL:\n" + copies("int[] a# = new int[65536];\n", n) + "A:"; }},
    Growth{"PrivateValues", 1, 5'000, [](int n) { return "A:\n" + copies("int[] a# = new int[65536];\n", n); }},
    Growth{"Threads", limits::threads, 2'000'000'000, [](int n) { return "A[" + std::to_string(n) + "]:\n;"; }},
    Growth{"Sections", limits::threads, limits::threads + 1, [](int n) { return copies("T#:\n;\n", n); }},
    Growth{"FileBytes", 100'000, limits::file_bytes, [](int n) { return "A:\n//" + std::string(n, '.'); }},
};

TEST(Limits, AllowWhatTheyStateAndRefuseMore) {
    for (const Growth& growth : growths) {
        EXPECT_EQ(error_in(growth.level(growth.allowed)), "") << growth.name;
        EXPECT_THAT(error_in(growth.level(growth.refused)), HasSubstr("the limit of")) << growth.name;
    }
}

TEST(Limits, CountDepthThroughCalls) {
    const std::string methods = "GLOBAL:\nint x;\nint F() => x" + copies(" + x", 1'500) + ";\nA:\n";
    EXPECT_EQ(error_in(methods + "x = F();"), "");
    EXPECT_THAT(error_in(methods + "x = F()" + copies(" + x", 1'500) + ";"), HasSubstr("the limit of 2500"));
}

TEST(Limits, CountEachCopyOfASectionThatMentionsMe) {
#ifdef INTERLEAVE_SANITIZED
    GTEST_SKIP() << "two million nodes take too long under a sanitizer";
#endif
    const std::string code = "int x = 0" + copies(" + 1", 2'000) + ";\nx = 0" + copies(" + 1", 2'000);
    EXPECT_EQ(error_in("A[256]:\n" + code + ";"), "");
    EXPECT_THAT(error_in("A[256]:\n" + code + " + me;"), HasSubstr("in all threads passes the limit"));
}

}  // namespace
}  // namespace interleave::test
