// Exceptions, coroutines, monitors and static initializers, where a step may end in the middle of them.
#include <gtest/gtest.h>

#include <algorithm>

#include "src/runtime/playback.h"
#include "tests/runtime/explore.h"

namespace interleave::runtime {
namespace {

// Another thread is there, so each use of `log` ends a step, and the thread is packed and unpacked.
void expect_log(const std::string& members, const std::string& body, const std::string& expected) {
    const std::string program =
        program_of("//! Memory: sequential",
                   "string log = \"\"; bool Say(string s, bool b = true) { log += s; return b; } " + members,
                   {body + " Console.WriteLine(log);", "lock (this) { }"});
    const Explored found = explore(program);
    EXPECT_EQ(found.outcomes, Strings{expected});
    EXPECT_EQ(found.wins, Strings{});
}

TEST(RuntimeControl, FiltersRunBeforeFinallyBlocks) {
    expect_log("void Inner(int n) { try { throw new Exception(); } finally { Say(\"f\" + n); } }", R"(
        int n = 1;
        try { try { Inner(7); } catch when (Say("a" + n++, false)) { Say("no"); } finally { Say("g" + n); } }
        catch (InvalidOperationException) { Say("no"); }
        catch when (Say("b" + n++)) { Say("c" + n); })",
               "a1b2f7g3c3");
}

TEST(RuntimeControl, AFilterThatThrowsSaysNo) {
    expect_log("bool Bad() { try { throw new FormatException(); } finally { Say(\"f\"); } }", R"(
        try { throw new Exception("first"); } catch when (Bad()) { Say("no"); } catch (Exception e) { Say(e.Message); })",
               "ffirst");
}

TEST(RuntimeControl, AnExceptionInAFinallyReplacesTheFirst) {
    expect_log("", R"(
        try { try { throw new FormatException(); } finally { Say("f"); throw new OverflowException(); } }
        catch (FormatException) { Say("no"); } catch (OverflowException) { Say("o"); })",
               "fo");
}

TEST(RuntimeControl, AnIteratorKeepsItsFrame) {
    expect_log(R"(
        struct Sum { public int n; public int Add(int k) => n += k; }
        IEnumerable<int> Sums() { Sum s = new(); try { for (int i = 1; ; i++) yield return s.Add(i); } finally { Say("!"); } })",
               "foreach (int n in Sums()) { Say(\"\" + n); if (n > 5) break; }", "136!");
}

TEST(RuntimeControl, AnUncaughtExceptionRunsNoFinally) {
    const Explored found =
        explore("try { throw new Exception(); } finally { System.Diagnostics.Debug.Fail(\"ran\"); }");
    EXPECT_EQ(found.wins, Strings{"exception"});
}

TEST(RuntimeControl, AStaticInitializerRunsOnceAndOthersWait) {
    const std::string reader = "Console.WriteLine(C.n);";
    const std::string program =
        program_of("", "class C { public static int n; static C() { n++; n++; } }", {reader, reader});
    for (const bool is_tuned : {false, true}) EXPECT_EQ(explore(program, is_tuned).outcomes, Strings{"2 2"});
}

TEST(RuntimeControl, InitializersThatNeedEachOtherDoNotDeadlock) {
    const Explored found = explore(program_of("",
                                              "class A { public static int n; static A() { n = B.n + 1; } } class B { "
                                              "public static int n; static B() { n = A.n + 1; } }",
                                              {"Console.WriteLine(\"a\" + A.n);", "Console.WriteLine(\"b\" + B.n);"}));
    EXPECT_EQ(found.wins, Strings{});
    EXPECT_EQ(found.outcomes, (Strings{"a1 b2", "a2 b1"}));
}

TEST(RuntimeControl, PulsesAndTimeouts) {
    const std::string pulser = "lock (this) Monitor.Pulse(this);";
    EXPECT_EQ(explore(program_of("", "", {"lock (this) lock (this) Monitor.Wait(this);", pulser})).wins,
              Strings{"deadlock"});
    const std::vector<std::string> timed{"lock (this) Console.WriteLine(done || Monitor.Wait(this, 9));",
                                         "lock (this) { done = true; Monitor.Pulse(this); }"};
    EXPECT_EQ(explore(program_of("", "bool done;", timed)).outcomes, (Strings{"False", "True"}));
    EXPECT_EQ(explore(program_of("//! Timeouts: last", "bool done;", timed)).outcomes, Strings{"True"});
}

TEST(RuntimeControl, AThreadThatEndsKeepsItsLocks) {
    EXPECT_EQ(explore(program_of("", "", {"Monitor.Enter(this);", "lock (this) { }"})).wins, Strings{"deadlock"});
}

TEST(RuntimeControl, ATunedMachineHidesNoWayThatAnAwaitCanGo) {
    const std::vector<std::pair<std::string, Strings>> cases{
        // The rest of Inner runs before its caller goes on only if the task is complete already.
        {R"(var set = new ManualResetEventSlim();
            async Task Inner(Task task) { await task; set.Wait(); }
            await Task.Run(() => { var inner = Inner(Task.Run(() => { })); set.Set(); return inner; });)",
         {"deadlock"}},
        {R"(var set = new ManualResetEventSlim();
            async Task Inner(Task task) { await task; set.Wait(); }
            async Task Other(Task task) { await task; set.Set(); }
            await Task.Run(() => { Task a = Task.Run(() => { }), b = Task.Run(() => { }); return Task.WhenAll(Inner(a), Other(b)); });)",
         {"deadlock"}},
        // A completion is not taken for part of the step before it once another thread looks.
        {R"(int n = 0;
            async Task Count() { await Task.Yield(); Interlocked.Increment(ref n); }
            Task task = Count();
            if (Interlocked.Add(ref n, 0) == 1) System.Diagnostics.Debug.Assert(task.IsCompleted);)",
         {"failure"}},
        {R"(int n = 0;
            async Task<int> Count() { await Task.Yield(); return Interlocked.Increment(ref n); }
            async Task<int> Twice() => await Count() + await Count();
            Console.WriteLine((await Task.WhenAll(Task.Run(Twice), Task.Run(Count)))[0]);)",
         {}},
    };
    for (const auto& [program, wins] : cases) {
        SCOPED_TRACE(program);
        const compiler::Compiled compiled = compiled_from("//! Memory: sequential\n" + program);
        const Explored tuned = explore(*machine_from(compiled, true));
        EXPECT_EQ(tuned.wins, wins);
        EXPECT_EQ(tuned.outcomes, explore(*machine_from(compiled)).outcomes);
    }
}

TEST(RuntimePlayback, ATunedWinUnfoldsAndTellsWhoWaitsForWhom) {
    const compiler::Compiled compiled = compiled_from(program_of(
        "", "object a = new(), b = new(); int n;", {"lock (a) { n++; lock (b) { } }", "lock (b) lock (a) n++;"}));
    const auto tuned = machine_from(compiled, true);
    const auto plain = machine_from(compiled);
    const std::vector<Move> long_moves = explore(*tuned).first_win;
    const auto moves = unfold(*tuned, long_moves, *plain);
    ASSERT_TRUE(moves);
    EXPECT_GT(moves->size(), long_moves.size());

    Playback playback(*plain);
    std::multiset<int> lockers;
    for (const Move& move : *moves) {
        const std::optional<Story> story = playback.play(move);
        ASSERT_TRUE(story);
        if (std::ranges::count(story->events, Event::Kind::lock, &Event::kind) > 0) lockers.insert(story->thread);
    }
    EXPECT_EQ(lockers, (std::multiset{1, 2}));
    EXPECT_EQ(playback.expand().win, WinKind::deadlock);
    int waiting = 0;
    for (const ThreadSnapshot& thread : playback.snapshot().threads) {
        if (thread.serial == 0) continue;
        EXPECT_EQ(thread.wait, ThreadSnapshot::Wait::lock);
        EXPECT_EQ(thread.holder, 3 - thread.serial);
        ++waiting;
    }
    EXPECT_EQ(waiting, 2);
    EXPECT_FALSE(playback.play({.thread = 0}));
}

TEST(RuntimePlayback, TellingAMoveDoesNotChangeIt) {
    const auto machine =
        machine_from(compiled_from(program_of("", "int x; Box box;",
                                              {"x = 1; Thread.MemoryBarrier(); box = new Box { value = 2 }; x = 2;",
                                               "while (box == null) { } Debug.Assert(x == 2, \"late\");"})));
    Playback playback(*machine);
    std::string message;
    for (const Move& move : explore(*machine).first_win) {
        const std::span<const Successor> listed = playback.expand().successors;
        const State expected = std::ranges::find(listed, move, &Successor::move)->next;
        const Story story = playback.play(move).value();
        EXPECT_EQ(story.successor.next, expected);
        message = story.message;
    }
    EXPECT_NE(message.find("late"), std::string::npos);
}

}  // namespace
}  // namespace interleave::runtime
