// What another thread can see between the steps of a statement.
#include <gtest/gtest.h>

#include "tests/machine/scenario.h"

namespace interleave::scenarios {
namespace {

TEST(Interleaving, Accesses) {
    constexpr auto table = std::to_array<Scenario>({
        {"an update can be lost", "int x;", {"P[2]:\nx++;", "Debug.Print(x);"}, "0 1 0 1 2", "lost > 1"},
        {"operands are read left to right",
         "int x, y;",
         {"Debug.Print(x + y);", "x = 1; y = 2;"},
         "0 1 1 0",
         "lost > 2"},
        {"the index comes before the value",
         "int i, x; int[] a = new int[2];",
         {"a[i] = x; Debug.Print(a[0]);", "i = 1; x = 7;"},
         "0 1 1 0*3",
         "lost > 7"},
        {"op= reads its target before its operand",
         "int x, y;",
         {"x += y; Debug.Print(x);", "x = 10; y = 1;"},
         "0 1 1 0*3",
         "lost > 1"},
        {"and locates it once",
         "int i; int[] a = {5, 8};",
         {"a[i]++; Debug.Print(a[0]);", "i = 1;"},
         "0 1 0*3",
         "lost > 6"},
        {"a long is written low half first", "long x;", {"x = -1;", "Debug.Print(x);"}, "0 1 1", "open 0 > 4294967295"},
        {"and read low half first", "long x;", {"x = -1;", "Debug.Print(x);"}, "1 0 0 1", "lost > -4294967296"},
        {"a double tears",
         "double x;",
         {"x = 0.1;", "double r = x; Debug.Assert(r == 0 || r == 0.1);"},
         "1 0 0 1 1",
         "won failure"},
        {"a struct tears",
         "struct P { int a; int b; } P p;",
         {"p = new P(1, 2);", "P r = p; Debug.Print(10 * r.a + r.b);"},
         "0 1*3",
         "open 0 > 10"},
        {"holes are read left to right",
         "int x;",
         {"Console.WriteLine($\"{x}-{x}\");", "x = 1;"},
         "0 1 0",
         "lost > 0-1"},
        {"a ref reads when it is used",
         "int x; void Show(ref int v) { Debug.Print(v); }",
         {"Show(ref x);", "x = 1;"},
         "0 1 0",
         "lost > 1"},
        {"a value is read when it is passed",
         "int x; void Show(int v) { Debug.Print(v); }",
         {"Show(x);", "x = 1;"},
         "0 1 0",
         "lost > 0"},
        {"me is the index", "", {";", "P[2]:\nDebug.Print(me);"}, "2 1", "open 0 > 1 0"},
    });
    check("", table);
}

TEST(Interleaving, AwaitAndAtomic) {
    constexpr auto table = std::to_array<Scenario>({
        {"await blocks", "int x;", {"await (x == 1);", "x = 1; x = 0;"}, "1", "open 0 1"},
        {"and blocks again", "int x;", {"await (x == 1);", "x = 1; x = 0; ;"}, "1 1", "open 1"},
        {"a block waits for its first statement",
         "SemaphoreSlim s; int x;",
         {"atomic { s.Wait(); x = 1; }", "s.Release();"},
         "",
         "open 1"},
        {"and then runs whole",
         "int x;",
         {"atomic { await (x == 1); x++; x++; }", "x = 1; Debug.Print(x);"},
         "1 0 1",
         "lost > 3"},
    });
    check("", table);
}

TEST(Interleaving, Choices) {
    constexpr auto table = std::to_array<Scenario>({
        {"a choice is the value itself", "", {"Debug.Print(Random.Next(3, 6));"}, "", "open 0=3 0=4 0=5"},
        {"each call has one",
         "",
         {"int r = Random.Next(0, 2) + Random.Next(-1, 1);"},
         "",
         "open 0=0,-1 0=0,0 0=1,-1 0=1,0"},
        {"a call that is skipped has none",
         "",
         {"bool r = Random.Next(0, 2) == 1 && Random.Next(5, 6) == 5;"},
         "",
         "open 0=0 0=1,5"},
        {"it is made in the step before a second access", "int x, y;", {"y = x + Random.Next(0, 2);"}, "0=1", "open 0"},
        {"only choices that don't block are steps",
         "object[] m = new object[2];",
         {"Monitor.Enter(m[0]);", "Monitor.Enter(m[Random.Next(0, 2)]);"},
         "0",
         "open 1=1"},
        {"a thread is blocked if all do",
         "object[] m = new object[1];",
         {"Monitor.Enter(m[0]);", "Monitor.Enter(m[Random.Next(0, 1)]);"},
         "0",
         "won deadlock"},
    });
    check("", table);
}

}  // namespace
}  // namespace interleave::scenarios
