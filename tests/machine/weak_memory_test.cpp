// Caches, fences and swaps.
#include <gtest/gtest.h>

#include "tests/machine/scenario.h"

namespace interleave::scenarios {
namespace {

TEST(WeakMemory, TotalStoreOrder) {
    constexpr auto table = std::to_array<Scenario>({
        {"others read memory", "int x;", {"x = 1;", "Debug.Print(x);"}, "0 1", "open t0 > 0"},
        {"a thread reads its newest write", "int x;", {"x = 1; x = 2; Debug.Print(x);"}, "0*3", "open t0 > 2"},
        {"the oldest goes through first",
         "int x, y;",
         {"x = 1; y = 2;", "Debug.Print(x); Debug.Print(y);"},
         "0 0 t0 1 1",
         "open t0 > 1 0"},
        {"a later one can't be named", "int x, y;", {"x = 1; y = 2;"}, "0 0 t0:y", "illegal 2"},
        {"an empty cache has no move", "int x;", {"x = 1;"}, "t0", "illegal 0"},
        {"equal writes are not merged", "int x;", {"x = 0; x = 0;"}, "0 0 t0", "open t0"},
        {"each half is its own write",
         "long x;",
         {"x = -1;", "Debug.Print(Interlocked.Read(ref x));"},
         "0 0 t0 1",
         "open t0 > 4294967295"},
        {"volatile is no fence", "volatile int x, y;", {"x = 1; int r = y;"}, "0 0", "open t0"},
        {"nor are the Volatile calls",
         "int x, y;",
         {"Volatile.Write(ref x, 1); Volatile.Read(ref y);"},
         "0 0",
         "open t0"},
        {"await is no fence, and reads the cache", "int x;", {"x = 1; await (x == 1);"}, "0 0", "open t0"},
        {"MemoryBarrier is a fence",
         "int x;",
         {"x = 1; x = 2; Thread.MemoryBarrier();", "Debug.Print(x);"},
         "0*3 1",
         "lost > 2"},
        {"Interlocked is a fence, and writes to memory",
         "int x, y;",
         {"x = 1; Interlocked.Increment(ref y);"},
         "0 0",
         "lost"},
        {"it drains before it reads",
         "int x;",
         {"x = 5; Debug.Print(Interlocked.Increment(ref x));"},
         "0 0",
         "lost > 6"},
        {"a failed CompareExchange is a fence",
         "int x, y;",
         {"x = 1; Interlocked.CompareExchange(ref y, 1, 9);"},
         "0 0",
         "lost"},
        {"atomic is a fence, and writes to memory", "int x, y;", {"x = 1; atomic { y = 1; }"}, "0 0", "lost"},
        {"an empty atomic too", "int x;", {"x = 1; atomic { }"}, "0 0", "lost"},
        {"leaving a lock is a fence", "int x; object m;", {"lock (m) x = 1;"}, "0*3", "lost"},
        {"Count is no fence", "int x; Queue<int> q;", {"x = 1; int r = q.Count;"}, "0 0", "open t0"},
        {"IsSet is no fence", "int x; ManualResetEventSlim e;", {"x = 1; bool r = e.IsSet;"}, "0 0", "open t0"},
        {"CurrentCount is no fence", "int x; SemaphoreSlim s;", {"x = 1; int r = s.CurrentCount;"}, "0 0", "open t0"},
        {"Peek is no fence", "int x; Queue<int> q;", {"q.Enqueue(1); x = 1; q.Peek();"}, "0*4", "open t0"},
        {"nor is a failed try", "int x; SemaphoreSlim s;", {"x = 1; s.Wait(0);"}, "0 0", "open t0"},
        {"but one that succeeds is", "int x; SemaphoreSlim s = new(1);", {"x = 1; s.Wait(0);"}, "0 0", "lost"},
        {"a wait on a set manual event is none",
         "int x; ManualResetEventSlim e = new(true);",
         {"x = 1; e.Wait();"},
         "0 0",
         "open t0"},
        {"a blocked fence writes nothing through",
         "int x; SemaphoreSlim s;",
         {"x = 1; s.Wait();", "Debug.Print(x);"},
         "0 1",
         "open t0 > 0"},
        {"a pending write puts off deadlock", "int x;", {"x = 1; await (false);"}, "0 t0", "won deadlock"},
        {"and FINALLY", "int x;", {"x = 1;", "FINALLY:\n;"}, "0", "open t0"},
        {"until it goes through", "int x;", {"x = 1;", "FINALLY:\n;"}, "0 t0", "open 1"},
        {"an invariant reads memory", "int x;", {"x = 1;", "INVARIANT:\nx == 0;"}, "0 t0", "won invariant"},
    });
    check("Memory: tso", table);
}

TEST(WeakMemory, BackgroundCaches) {
    constexpr auto table = std::to_array<Scenario>({
        {"their pending writes delay FINALLY", "int x;", {";", "x = 1; ;", "FINALLY:\n;"}, "1 0", "open 1 t1"},
        {"their fences can start it",
         "int x;",
         {";", "x = 1; Thread.MemoryBarrier();", "FINALLY:\n;"},
         "1 0 1",
         "open 2"},
        {"once begun, it is an ordinary thread", "int x;", {";", "x = 1;", "FINALLY:\n; ;"}, "0 2 1", "open t1 2"},
    });
    check("Memory: tso\nBackground: T1", table);
}

TEST(WeakMemory, FullCaches) {
    constexpr auto table = std::to_array<Scenario>({
        {"a write to a full cache is cut", "int x;", {"x = 1; x = 2; x = 3;"}, "0 0", "open cut0 t0"},
        {"until there is room", "int x;", {"x = 1; x = 2; x = 3;"}, "0 0 t0", "open 0 t0"},
        {"Volatile.Write is one write, however wide",
         "int x; long y;",
         {"x = 1; Volatile.Write(ref y, -1);", "Debug.Print(Interlocked.Read(ref y));"},
         "0 0 t0 t0 1",
         "lost > -1"},
        {"atomic needs no room", "int x;", {"atomic { x = 1; x = 2; x = 3; }"}, "", "open 0"},
    });
    check("Memory: tso\nCapacity: 2", table);
}

TEST(WeakMemory, PartialStoreOrder) {
    constexpr auto table = std::to_array<Scenario>({
        {"each variable goes its own way",
         "int x, y;",
         {"x = 1; y = 2;", "Debug.Print(x); Debug.Print(y);"},
         "0 0 t0:y 1 1",
         "open t0:x > 0 2"},
        {"writes of one variable stay in order",
         "int x;",
         {"x = 1; x = 2;", "Debug.Print(x);"},
         "0 0 t0:x 1",
         "open t0:x > 1"},
        {"so does each element",
         "int[] a = new int[2];",
         {"a[0] = 1; a[1] = 1; a[0] = 2;"},
         "0*3",
         "open t0:a[0] t0:a[1]"},
        {"halves stay in order",
         "long x;",
         {"x = -1;", "Debug.Print(Interlocked.Read(ref x));"},
         "0 0 t0:x 1",
         "open t0:x > 4294967295"},
        {"fields stay in order", "struct P { int a; int b; } P p;", {"p.b = 1; p.a = 1;"}, "0 0", "open t0:p"},
        {"a volatile write waits for older ones", "int x; volatile int v;", {"x = 1; v = 1;"}, "0 0", "open t0:x"},
        {"later ones may pass it", "int x; volatile int v;", {"v = 1; x = 1;"}, "0 0 t0:x", "open t0:v"},
        {"but not later ones of its own variable",
         "int x, y;",
         {"x = 1; Volatile.Write(ref y, 1); y = 2;"},
         "0*3",
         "open t0:x"},
        {"volatile covers elements", "int x; volatile int[] a = new int[2];", {"x = 1; a[1] = 1;"}, "0 0", "open t0:x"},
        {"but not an access through a ref",
         "int x; volatile int v; void Set(ref int to) { to = 1; }",
         {"x = 1; Set(ref v);"},
         "0*3",
         "open t0:x t0:v"},
        {"a variable with no pending write is refused", "int x, y;", {"x = 1;"}, "0 t0:y", "illegal 1"},
    });
    check("Memory: pso", table);
}

TEST(WeakMemory, Swaps) {
    constexpr auto table = std::to_array<Scenario>({
        {"neighbours in a run swap", "int x, y, z;", {"x = 1; y = 1; z = 1;"}, "", "open 0 s0:1 s0:2"},
        {"the lower then runs first",
         "int x, y;",
         {"x = 1; y = 2;", "Debug.Print(x); Debug.Print(y);"},
         "s0:1 0 1 1",
         "open 0 > 0 2"},
        {"a statement can move up twice",
         "int x, y, z;",
         {"x = 1; y = 2; z = 3;", "Debug.Print(z);"},
         "s0:2 s0:1 0 1",
         "open 0 s0:2 > 3"},
        {"positions count statements that are done", "int x, y, z;", {"x = 1; y = 1; z = 1;"}, "0", "open 0 s0:2"},
        {"a begun statement stays", "int x, y, z;", {"x++; y = 1; z = 1;"}, "0", "open 0 s0:2"},
        {"the thread must stand in the run", "int x, y;", {"; x = 1; y = 1;"}, "", "open 0"},
        {"write, then read", "int x, y;", {"x = 1; y = x;"}, "", "open 0"},
        {"read, then write", "int x, y;", {"y = x; x = 1;"}, "", "open 0"},
        {"two writes", "int x;", {"x = 1; x = 2;"}, "", "open 0"},
        {"two reads may swap", "int x;", {"int r = x; int s = x;"}, "", "open 0 s0:1"},
        {"conflicts follow the new order", "int x, y, z;", {"x = 1; y = 1; z = x;"}, "s0:2", "open 0 s0:2"},
        {"a declaration writes its variable", "int x;", {"int r = 1; x = r;"}, "", "open 0"},
        {"an index is a mention", "int x; int[] a = new int[2];", {"x = 1; a[x] = 1;"}, "", "open 0"},
        {"a nested assignment writes", "int x, y;", {"int r = x++; y = x;"}, "", "open 0"},
        {"an array is one variable", "int[] a = new int[2];", {"a[0] = 1; a[1] = 1;"}, "", "open 0"},
        {"its length mentions it", "int[] a = new int[2]; int x;", {"a[0] = 1; x = a.Length;"}, "", "open 0"},
        {"a struct is one variable", "struct P { int a; int b; } P p;", {"p.a = 1; p.b = 1;"}, "", "open 0"},
        {"nothing passes a volatile read", "volatile int v; int x;", {"int r = v; x = 1;"}, "", "open 0"},
        {"a volatile write passes nothing", "volatile int v; int x;", {"x = 1; v = 1;"}, "", "open 0"},
        {"a volatile read may pass a volatile write", "volatile int v, w;", {"v = 1; int r = w;"}, "", "open 0 s0:1"},
        {"a ref is the variable that was passed",
         "int x; void F(ref int to) { to = 1; x = 2; }",
         {"F(ref x);"},
         "0",
         "open 0"},
        {"and no other", "int x, y; void F(ref int to) { to = 1; x = 2; }", {"F(ref y);"}, "0", "open 0 s0:1"},
        {"an access through a ref is plain",
         "int x; volatile int v; void F(ref int to) { x = 2; to = 1; }",
         {"F(ref v);"},
         "0",
         "open 0 s0:1"},
        {"Math is a call", "int x, y;", {"x = 1; y = Math.Max(1, 2);"}, "", "open 0"},
        {"Count is a call", "int x, y; Queue<int> q;", {"x = 1; y = q.Count;"}, "", "open 0"},
        {"new is none", "struct P { int a; } P p; int x;", {"x = 1; p = new P();"}, "", "open 0 s0:1"},
        {"a declaration with no value breaks a run", "int x, y;", {"x = 1; int r; y = 1;"}, "", "open 0"},
        {"so does a block", "int x, y;", {"x = 1; { y = 1; }"}, "", "open 0"},
        {"and a case label",
         "int x, y;",
         {"switch (x) { case 0: x = 1; y = 1; break; default: y = 2; break; }"},
         "0",
         "open 0 s0:1"},
        {"a for's parts are in no run", "int x, y;", {"x = 1; for (y = 1; ; ) { }"}, "", "open 0"},
        {"swapped declarations keep their values",
         "int x = 1, y = 2;",
         {"int r = x; int s = y; Debug.Print(10 * r + s);"},
         "s0:1 0*3",
         "lost > 12"},
        {"the written order returns",
         "int x, y;",
         {"while (true) { x = 1 - x; y = 1; }", "Debug.Print(x);"},
         "0 s0:1 0*6 1",
         "open 0 > 0"},
        {"position 0 has nothing above it", "int x, y;", {"x = 1; y = 1;"}, "s0:0", "illegal 0"},
    });
    check("Allow: reorder", table);
}

TEST(WeakMemory, NothingIsWeakByDefault) {
    constexpr auto table = std::to_array<Scenario>({
        {"no caches or swaps", "int x, y;", {"x = 1; y = 1; x = 2;"}, "0", "open 0"},
    });
    check("", table);
}

}  // namespace
}  // namespace interleave::scenarios
