// Stale accesses, hoists and data races, move by move.
#include <gtest/gtest.h>

#include "tests/machine/scenario.h"

namespace interleave::scenarios {
namespace {

TEST(RealHardware, StaleAccesses) {
    constexpr auto table = std::to_array<Scenario>({
        {"a read takes any write from its view on",
         "int x;",
         {"x = 1; x = 2;", "Debug.Print(x);"},
         "0 0",
         "open 1 1~1 1~2"},
        {"stale counts the newer writes", "int x;", {"x = 1; x = 2;", "Debug.Print(x);"}, "0 0 1~1", "lost > 1"},
        {"and none is older than the first", "int x;", {"x = 1;", "Debug.Print(x);"}, "0 1~2", "illegal 1"},
        {"a read moves the view", "int x;", {"x = 1; x = 2;", "int r = x; r = x;"}, "0 0 1~1", "open 1 1~1"},
        {"a write may go before a newer one",
         "int x;",
         {"x = 1;", "x = 2;", "FINALLY:\nDebug.Print(x);"},
         "0 1~1 2",
         "lost > 1"},
        {"but not between an Interlocked write and its source",
         "int x;",
         {"Interlocked.Increment(ref x);", "x = 5;"},
         "0",
         "open 1"},
        {"an acquire joins what a release carries",
         "int x; volatile int f;",
         {"x = 1; f = 1;", "int r = f; r = x;"},
         "0 0 1",
         "open 1"},
        {"a plain flag carries nothing", "int x, f;", {"x = 1; f = 1;", "int r = f; r = x;"}, "0 0 1", "open 1 1~1"},
        {"await reads the newest, and acquires",
         "int x; volatile int f;",
         {"x = 1; f = 1;", "await (f == 1); int r = x;"},
         "0 0 1",
         "open 1"},
        {"an event hands over",
         "int x; ManualResetEventSlim e;",
         {"x = 1; e.Set();", "e.Wait(); int r = x;"},
         "0 0 1",
         "open 1"},
        {"a Set that changes nothing does too",
         "int x; ManualResetEventSlim e = new(true);",
         {"x = 1; e.Set();", "e.Wait(); int r = x;"},
         "0 0 1",
         "open 1"},
        {"a look at it does not",
         "int x; ManualResetEventSlim e = new(true);",
         {"x = 1; e.Wait();", "e.Wait(); int r = x;"},
         "0 0 1",
         "open 1 1~1"},
        {"a Queue can be stale", "Queue<int> q;", {"q.Enqueue(1);", "Debug.Print(q.Count);"}, "0 0 1~2", "lost > 0"},
        {"a ConcurrentQueue can't",
         "ConcurrentQueue<int> q;",
         {"q.Enqueue(1);", "Debug.Print(q.Count);"},
         "0",
         "open 1"},
        {"FINALLY sees every write", "int x;", {"x = 1;", "FINALLY:\nDebug.Print(x);"}, "0", "open 1"},
    });
    check("Memory: relaxed", table);
}

TEST(RealHardware, Hoists) {
    constexpr auto table = std::to_array<Scenario>({
        {"a plain read in a loop's test", "bool stop;", {"while (!stop) { }"}, "", "open 0 h0:stop"},
        {"it keeps the value", "bool stop;", {"while (!stop) { }", "stop = true;"}, "h0:stop 0 1 0", "open 0"},
        {"from its next read", "bool stop;", {"while (!stop) { }", "stop = true;"}, "h0:stop 1 0", "lost"},
        {"in a method that the loop calls",
         "bool stop; bool Done() => stop;",
         {"while (!Done()) { }"},
         "",
         "open 0 h0:stop"},
        {"not a volatile", "volatile bool stop;", {"while (!stop) { }"}, "", "open 0"},
        {"nor beside one", "bool stop; volatile int v;", {"while (!stop) { int r = v; }"}, "", "open 0"},
        {"nor what the loop writes", "int n;", {"while (n < 2) n++;"}, "", "open 0"},
        {"nor past a fence", "bool stop;", {"while (!stop) Thread.MemoryBarrier();"}, "", "open 0"},
        {"nor a lock", "bool stop; object m;", {"while (!stop) lock (m) { }"}, "", "open 0"},
        {"nor the library", "bool stop;", {"while (!stop) Thread.Sleep(1);"}, "", "open 0"},
        {"but Math is none", "int n;", {"while (Math.Abs(n) == 0) { }"}, "", "open 0 h0:n"},
        {"a Queue's count", "Queue<int> q;", {"while (q.Count == 0) { }", "q.Enqueue(1);"}, "h0:q 0 1 1 0", "open 0"},
    });
    check("Allow: hoist", table);
}

TEST(RealHardware, DataRaces) {
    constexpr auto table = std::to_array<Scenario>({
        {"a write beside a read", "int x;", {"x = 1;", "int r = x;"}, "", "won data-race"},
        {"not two reads", "int x;", {"int r = x;", "int r = x;"}, "", "open 0 1"},
        {"nor two volatile accesses", "volatile int x;", {"x = 1;", "int r = x;"}, "", "open 0 1"},
        {"one plain access is enough", "int x;", {"Interlocked.Increment(ref x);", "int r = x;"}, "", "won data-race"},
        {"elements are apart", "int[] a = new int[2];", {"a[0] = 1;", "a[1] = 1;"}, "", "open 0 1"},
        {"any choice counts", "int[] a = new int[2];", {"a[Random.Next(0, 2)] = 1;", "a[1] = 1;"}, "", "won data-race"},
        {"a Queue is one location", "Queue<int> q;", {"q.Enqueue(1);", "int r = q.Count;"}, "", "won data-race"},
        {"only the next steps count", "int x;", {"x = 1;", "; x = 2;"}, "0 1 1", "lost"},
    });
    check("Goal: data-race", table);
}

}  // namespace
}  // namespace interleave::scenarios
