// What one thread does alone: how many steps a statement takes, what it computes and what is refused.
#include <gtest/gtest.h>

#include "tests/machine/scenario.h"

namespace interleave::scenarios {
namespace {

constexpr std::string_view declarations = R"(
const int K = 1;
int x, y;
int[] a = new int[2];
long big;
double real;
struct P { int a; long b; }
P p;
object m;
object[] ms = new object[2];
Queue<int> q;
ConcurrentQueue<int> cq;
ReaderWriterLockSlim rw;
Barrier alone = new Barrier(1);
SemaphoreSlim s = new SemaphoreSlim(1);
void Empty() { }
void Write() { x = 1; }
void Nested() { Write(); }
int One() => 1;
int Get() { return y; }
int Same(int v) => v;
void Bump(ref int v) { v++; }
int Locked() { lock (m) { return y; } }
int Before() { try { return x; } finally { x = 1; } }
)";

// Empty if the thread doesn't get to its end.
std::optional<int> steps_to_end(std::string_view code) {
    const Machine machine = machine_of("", declarations, {code});
    State state = machine.first_state();
    for (int steps = 0; steps < 1000; ++steps) {
        if (state.threads[0].pc == ThreadState::ended) return steps;
        const std::vector<Transition> moves = machine.transitions(state);
        if (moves.size() != 1 || moves[0].report.result != MoveResult::continues) break;
        state = moves[0].next;
    }
    return {};
}

using StepCount = std::pair<std::string_view, int>;

void check_steps(std::span<const StepCount> table) {
    for (const auto& [code, steps] : table) EXPECT_NO_THROW(EXPECT_EQ(steps_to_end(code), steps) << code) << code;
}

TEST(Steps, Statements) {
    check_steps(std::to_array<StepCount>({
        {"x = 1;", 1},
        {"x = x + 1;", 2},
        {"x++;", 2},
        {"x += y;", 3},
        {"x = y = 1;", 2},
        {"if (x == 2 && y != 2) { }", 1},
        {"if (x == 0 && y != 2) { }", 2},
        {"if (x == 0 || y != 2) { }", 1},
        {"int r = x == 0 ? 1 : y + y;", 1},
        {"a[x] = y;", 3},
        {"a[x] += y;", 4},
        {"a[a[x]]++;", 4},
        {"x = a.Length + K;", 1},
        {";", 1},
        {"null-instruction;", 1},
        {"int r;", 1},
        {"int r = 1, s = 2, t;", 1},
        {"int r = x, s = y;", 2},
        {"const int c = 1;", 1},
        {"int[] own = {1, 2}; own[0] = own[1];", 2},
        {"business_logic(); Thread.Sleep(1); Thread.Yield(); progress();", 4},
        {"critical_section(); noncritical_section();", 2},
        {"Thread.MemoryBarrier();", 1},
        {"x = Math.Max(Math.Abs(y), 1);", 2},
        {"x = Random.Next(0, 1);", 1},
        {"Console.WriteLine($\"{x} {y} {K}\");", 2},
        {"Debug.Assert(x == 0, $\"{y}\");", 1},
        {"{ { } /* nothing */ { ; } }", 1},
    }));
}

TEST(Steps, Control) {
    check_steps(std::to_array<StepCount>({
        {"if (true) ; else { ; ; }", 2},
        {"if (false) { ; ; } else ;", 2},
        {"while (true) break;", 2},
        {"while (x < 1) x++;", 4},
        {"do { } while (false);", 1},
        {"do { continue; } while (false);", 2},
        {"for (int i = 0; i < 2; i++) { }", 6},
        {"for (int i = 0, j = 0; i < 1; i++, j++) { }", 4},
        {"for (;;) break;", 2},
        {"for (int i = 0; i < 1; i++) continue;", 5},
        {"for (; x < 1;) x = 1;", 3},
        {"switch (x) { case 1: ; break; case 2: case 0: break; }", 2},
        {"switch (x) { case 1: break; }", 1},
        {"switch (x) { default: ; break; case 1: break; }", 3},
        {"for (int i = 0; i < 1; i++) switch (i) { case 0: continue; }", 6},
        {"return; failure;", 1},
        {"try { ; } finally { ; }", 2},
        {"try { } finally { }", 0},
        {"try { return; } finally { ; ; }", 3},
        {"while (true) try { try { break; } finally { ; } } finally { ; }", 4},
        {"lock (m) { }", 2},
        {"lock (ms[x]) { }", 3},
        {"lock (ms[1]) { }", 2},
        {"lock (m) return;", 3},
        {"while (true) lock (m) lock (m) break;", 6},
        {"do lock (m) continue; while (false);", 4},
        {"lock (m) while (true) break;", 4},
        {"await (x == 0 && y == 0 && big == 0);", 1},
        {"atomic { for (int i = 0; i < 9; i++) x += Get(); big++; }", 1},
        {"atomic { }", 1},
        {"atomic { q.Enqueue(1); q.Dequeue(); }", 1},
        {"while (true) atomic { x++; break; }", 2},
    }));
}

TEST(Steps, Methods) {
    check_steps(std::to_array<StepCount>({
        {"Empty();", 1},
        {"Write();", 2},
        {"Write(); Write();", 4},
        {"Nested();", 3},
        {"int r = One();", 2},
        {"int r = Get();", 2},
        {"x = One();", 3},
        {"x = Get();", 3},
        {"int r = y + Get();", 2},
        {"int r = Get() + y;", 3},
        {"int r = One() + One();", 3},
        {"if (Get() == 0) ;", 3},
        {"Same(x);", 2},
        {"Same(x + y);", 3},
        {"Bump(ref x);", 3},
        {"Bump(ref a[x]);", 3},
        {"int r = 0; Bump(ref r);", 3},
        {"int r = Locked();", 4},
        {"x = Locked();", 5},
    }));
}

TEST(Steps, WideValuesAndObjects) {
    check_steps(std::to_array<StepCount>({
        {"big = 1;", 2},
        {"big++;", 4},
        {"real = big;", 4},
        {"long r = 1; r++;", 2},
        {"p = new P();", 3},
        {"P r = p;", 3},
        {"p.a = 1;", 1},
        {"int r = p.a;", 1},
        {"p.b = p.a;", 3},
        {"Volatile.Write(ref big, 1);", 1},
        {"long r = Volatile.Read(ref big);", 1},
        {"Interlocked.Increment(ref big);", 1},
        {"Interlocked.Add(ref x, y);", 2},
        {"y = Interlocked.Exchange(ref a[x], 1);", 3},
        {"q.Enqueue(1);", 2},
        {"q.Enqueue(x);", 3},
        {"q.Enqueue(1); x = q.Dequeue();", 5},
        {"int r = q.Count + q.Count;", 2},
        {"cq.TryDequeue(out int r);", 1},
        {"cq.TryDequeue(out x);", 2},
        {"rw.EnterWriteLock(); rw.ExitWriteLock();", 3},
        {"alone.SignalAndWait();", 2},
        {"s.Wait(x);", 2},
    }));
}

TEST(Steps, ComputeAsCSharpDoes) {
    constexpr auto table = std::to_array<std::string_view>({
        "int r = int.MaxValue; r++; Debug.Assert(r == int.MinValue);",
        "byte r = 255; r++; Debug.Assert(r == 0); r -= 2; Debug.Assert(r == 254);",
        "big = long.MaxValue; big++; Debug.Assert(big == long.MinValue);",
        "x = int.MinValue; y = -1; Debug.Assert((x + 1) / y == ~x && (x + 1) % y == 0 && Math.Abs(x) == x);",
        "x = -7; Debug.Assert(x / 2 == -3 && x % 2 == -1 && x >> 1 == -4 && (1 << x) == 1 << 25);",
        "real = 1e30; Debug.Assert((int)real == int.MaxValue && (long)-real == long.MinValue);",
        "real = -1.9; Debug.Assert((int)real == -1);",
        "x = 300; Debug.Assert((byte)x == 44);",
        "big = 4294967297L; Debug.Assert((int)big == 1);",
        "int r = 1; int t = r++ + r++ * 10; Debug.Assert(t == 21 && r == 3);",
        "int r = 1; r += r = 5; Debug.Assert(r == 6);",
        "int r = 0; a[r++] = r; Debug.Assert(a[0] == 1);",
        "Debug.Assert(x++ == 0 && ++x == 2 && x-- == 2 && (x += 4) == 5);",
        "for (int i = 0; i < 2; i++) { int r; Debug.Assert(r == 0); r = 1; }",
        "Debug.Assert(Interlocked.Increment(ref x) == 1 && Interlocked.Add(ref x, 4) == 5 && Interlocked.Decrement(ref "
        "x) == 4);",
        "Debug.Assert(Interlocked.Exchange(ref big, -2) == 0 && Interlocked.Read(ref big) == -2);",
        "Debug.Assert(Interlocked.CompareExchange(ref x, 7, 1) == 0 && x == 0);",
        "Debug.Assert(Interlocked.CompareExchange(ref x, 7, 0) == 0 && x == 7);",
        "int r = 1; Bump(ref r); Bump(ref p.a); Debug.Assert(r == 2 && p.a == 1);",
        "P r = new P { b = 2 }; P t = r; t.b++; p = t; Debug.Assert(r.b == 2 && p.a == 0 && p.b == 3);",
        "Debug.Assert(Before() == 0 && x == 1);",
        "try { try { x = 1; } finally { x *= 2; } } finally { x += 1; } Debug.Assert(x == 3);",
    });
    for (const std::string_view code : table) EXPECT_NO_THROW(EXPECT_TRUE(steps_to_end(code)) << code) << code;
}

TEST(Steps, BadInput) {
    constexpr auto table = std::to_array<std::string_view>({
        "atomic { x = 1; await (x == 1); }",
        "atomic { x = 1; lock (m) { } }",
        "atomic { x = 1; s.Wait(); }",
        "atomic { x = 1; Locked(); }",
        "atomic { Monitor.Wait(m); }",
        "atomic { rw.EnterWriteLock(); }",
        "atomic { alone.SignalAndWait(); }",
        "atomic { while (true) { } }",
        "atomic { while (x == 0) y++; }",
        "while (true) try { } finally { break; }",
        "try { } finally { return; }",
        "switch (x) { case 0: y = 1; case 1: break; }",
    });
    for (const std::string_view code : table) EXPECT_THROW(steps_to_end(code), InputError) << code;
}

}  // namespace
}  // namespace interleave::scenarios
