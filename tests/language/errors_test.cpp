// Bad input is refused at the right place, with a cause that a learner can act on.
#include "tests/language/loading.h"

namespace interleave::test {
namespace {

struct BadInput {
    const char* text;  // with a section sign where the caret belongs
    const char* cause;
};

constexpr auto bad_statements = std::to_array<BadInput>({
    {"§countr = 1;", "did you mean `counter`?"},
    {"§Counter++;", "did you mean `counter`?"},
    {"§critical_secton();", "did you mean `critical_section`?"},
    {"§critical_section;", "write it as a statement"},
    {"Monitor.§Entr(o);", "did you mean `Enter`?"},
    {"§Moniter.Enter(o);", "did you mean `Monitor`?"},
    {"q.§Push(1);", "write `Enqueue`, `Dequeue`, `Peek` or `Count`"},
    {"q.§TryDequeue(out counter);", "test `Count` first"},
    {"Interlocked.§MemoryBarrier();", "write `Thread.MemoryBarrier()`"},
    {"counter = Thread.§CurrentThread.ManagedThreadId;", "`me` is the thread's index"},
    {"§assert(counter == 0);", "did you mean `Debug.Assert`?"},
    {"bool taken; §Monitor.Enter(o, ref taken);", "call it before the `try`"},
    {"§itn x = 1;", "did you mean `int`?"},
    {"§whlie (true) { }", "did you mean `while`?"},
    {"§atomc { }", "did you mean `atomic`?"},
    {"E e = §Open;", "did you mean `E.Open`?"},
    {"p.§Y = 1;", "did you mean `y`?"},
    {"counter = 1§\ncounter = 2;", "expected `;`"},
    {"failure§\ncounter = 2;", "expected `;`"},
    {"counter = §;", "expected a value"},
    {"counter = (1§;", "expected `)`"},
    {"if (true) §{", "`}` is missing"},
    {"§}", "closes nothing"},
    {"§else ;", "follows no `if`"},
    {"§/* open", "not closed"},
    {"Debug.Print(§\"open);", "not closed"},
    {"Debug.Print($\"{counter§:F2}\");", "a format"},
    {"counter = §1x;", "is no number"},
    {"long n = §99999999999999999999;", "too large"},
    {"counter = 1 §– 2;", "typographic dash"},
    {"§Goal: failure", "must come before the first section"},
    {"§counter == 1;", "`==` compares"},
    {"if (§counter = 1) ;", "`=` assigns"},
    {"while (§1) ;", "compare it"},
    {"counter = §1L;", "with a cast"},
    {"byte b = §256;", "expected `byte`"},
    {"counter += §0.5;", "with a cast"},
    {"counter = §true + 1;", "can't be applied"},
    {"bool b = §p == p;", "on the fields"},
    {"bool b = §o == o;", "only locked or called"},
    {"counter = §(int)true;", "can't be cast"},
    {"counter = §true ? 1 : false;", "one type"},
    {"§N = 2;", "is a constant"},
    {"§Get() = 2;", "is no variable"},
    {"§a = a;", "whole array"},
    {"§o = o;", "can't be replaced"},
    {"§a.Length = 1;", "is a constant"},
    {"object m = §new object();", "only in `GLOBAL:`"},
    {"object §m;", "only in `GLOBAL:`"},
    {"int[] §b = a;", "made where it is declared"},
    {"int[] b = new int[§counter];", "no constant"},
    {"int[] b = new int[2] §{ 1 };", "the length is 2"},
    {"int b§[2];", "brackets go after its type"},
    {"const int K = §1 / 0;", "divides by zero"},
    {"int x; { int §x; }", "already declared"},
    {"int counter = §counter;", "its own declaration"},
    {"{ int x; } §x = 1;", "unknown name"},
    {"if (true) §int x;", "needs braces"},
    {"var §x;", "takes its type"},
    {"§volatile int x;", "a local is private"},
    {"counter = §me;", "only in a section such as"},
    {"counter = §Block();", "gives no value"},
    {"§Get(1);", "takes 0 arguments, not 1"},
    {"Set(§counter);", "write `ref`"},
    {"byte b; Set(ref §b);", "exactly the type `int`"},
    {"Interlocked.Increment(§counter);", "write `ref`"},
    {"double d; Interlocked.Add(ref §d, 1);", "an `int` or a `long`"},
    {"q.§Count();", "is a property"},
    {"§q.Dequeue;", "with parentheses"},
    {"§Random.Next(3);", "Random.Next(int low, int high)"},
    {"§Monitor.Pulse();", "exactly one `object`"},
    {"lock (§q) { }", "only an `object` has a lock"},
    {"counter = §\"a\";", "text in quotes"},
    {"Debug.Assert(true, $\"{§nope}\");", "unknown name"},
    {"p = new P§(1);", "give all 2 fields"},
    {"void §F() { }", "methods are declared in `GLOBAL:`"},
    {"§break;", "no loop or `switch`"},
    {"switch (1) { default: §continue; }", "in no loop"},
    {"return §1;", "gives no value"},
    {"while (true) try { } finally { §break; }", "out of a `finally`"},
    {"try { } finally { §return; }", "out of a `finally`"},
    {"switch (1) { §case 1: counter++; case 2: break; }", "falls into the next"},
    {"switch (1) { §case 1: if (counter > 0) break; default: break; }", "falls into the next"},
    {"switch (1) { case 1: break; §default: counter++; }", "falls out"},
    {"switch (1) { case 1: §case 1: break; }", "already has a label"},
    {"switch (1) { case §counter: break; }", "no constant"},
    {"switch (1) { case 0: var m = o; break; case 1: lock (§m) { } break; }", "under another `case`"},
    {"atomic { counter++; §await (true); }", "only the first statement"},
    {"atomic { { ; §lock (o) { } } }", "only the first statement"},
    {"atomic { ; §Block(); }", "reaches `lock (o)` on line 4"},
    {"atomic { ; atomic { §Block(); } }", "only the first statement"},
    {"atomic { ; §Thread.Sleep(Timeout.Infinite); }", "only the first statement"},
    {"await (§Monitor.TryEnter(o, -1));", "the condition of an `await`"},
    {"counter = §0x80000000;", "this is `uint`"},
    {"atomic { §Monitor.Wait(o); }", "between two steps"},
    {"await (§Monitor.Wait(o));", "the condition of an `await`"},
    {"again:\n§goto again;", "use a loop"},
    {"§foreach (var x in a) { }", "write `for ("},
    {"try { } §catch { }", "an exception ends the program"},
    {"§string s;", "use an `enum`"},
    {"§List<int> l;", "use an array"},
    {"§Task.Run(() => { });", "each thread is a section"},
    {"§await Foo();", "awaiting a task"},
    {"int[§,] grid;", "several dimensions"},
    {"int§? x;", "nullable"},
    {"counter = §'a';", "single quotes"},
    {"double d = §1.5f;", "`float`"},
    {"counter = counter §switch { };", "`switch` expression"},
});

constexpr auto bad_levels = std::to_array<BadInput>({
    {"§", "has no thread"},
    {"§Titel: a\nA:", "did you mean `Title`?"},
    {"§int x;\nA:", "code goes in a section"},
    {"§using System;\n\nclass Program\n{\n}", "under `GLOBAL:`"},
    {"§ONE: x = 1;", "put its code on the next line"},
    {"Goal: failure, §dedlock\nA:", "did you mean `deadlock`?"},
    {"Goal:§\nA:", "needs a value"},
    {"Memory: §arm\nA:", "write `sequential`, `tso`, `pso` or `relaxed`"},
    {"Par: §5 moves\nA:", "whole number"},
    {"Capacity: §0\nA:", "whole number from 1"},
    {"Par: 1\n§par: 2\nA:", "given twice"},
    {"Background: §server\nSERVER:", "did you mean `SERVER`?"},
    {"Background: §S[0]\nS[2]:", "no section"},
    {"A:\n§A:", "already a section"},
    {"A:\nFINALLY:\n§Finally:", "already a section"},
    {"§FINALLY[2]:", "takes no number"},
    {"A[§0]:", "at least 1 thread"},
    {"§GLOBALS:\nint x;\nA:\nx++;", "did you mean `GLOBAL`?"},
    {"A[2]:\nint §me;", "index of this thread"},
    {"GLOBAL:\n§whlie (true) { }\nA:\n;", "did you mean `while`?"},
    {"GLOBAL:\nint x;\n§x = 1;\nA:", "statements go in a thread"},
    {"GLOBAL:\nint x;\nbool §x;\nA:", "already declared, on line 2"},
    {"GLOBAL:\nint x = §y;\nint y;\nA:", "declare it further up"},
    {"GLOBAL:\nint x = §Random.Next(0, 2);\nA:", "before the threads start"},
    {"GLOBAL:\nconst int A = B, B = §A;\nA:", "in terms of itself"},
    {"GLOBAL:\nstruct S { §S s; }\nA:", "in terms of itself"},
    {"GLOBAL:\nstruct S { §int[] a; }\nA:", "a field is"},
    {"GLOBAL:\nstruct S { int a; §S(int b) { } }\nA:", "a constructor"},
    {"GLOBAL:\nenum E { A, §A }\nA:", "already has a member"},
    {"GLOBAL:\nobject a;\nobject b = §a;\nA:", "its own `new`"},
    {"GLOBAL:\nSemaphoreSlim s = §new(2, 1);\nA:", "maximum"},
    {"GLOBAL:\nBarrier b = §new Barrier(32768);\nA:", "limit of 32767"},
    {"GLOBAL:\nconst long L = §long.MinValue % -1;\nA:", "overflows"},
    {"GLOBAL:\nBarrier §b;\nA:", "participants"},
    {"GLOBAL:\nQueue<int> q = §new Stack<int>();\nA:", "expected `Queue<int>`"},
    {"GLOBAL:\n§class C { }\nA:", "use a `struct`"},
    {"GLOBAL:\n§async Task F() { }\nA:", "`async` is left out"},
    {"GLOBAL:\nvoid §progress() { }\nA:", "is built in"},
    {"GLOBAL:\nvoid F() { }\nvoid §F(int a) { }\nA:", "overloaded"},
    {"GLOBAL:\nvoid F() => G();\nvoid G() => §F();\nA:", "may not recurse"},
    {"GLOBAL:\nint F(bool b) { if (b) return 1; §}\nA:", "without returning"},
    {"GLOBAL:\nint F() => §me;\nA[2]:", "pass it to a method"},
    {"GLOBAL:\n§int[] F() { }\nA:", "can't return an array"},
    {"GLOBAL:\nint x;\nA:\nINVARIANT:\n§x++ > 0;", "only reads"},
    {"GLOBAL:\nQueue<int> q;\nA:\nINVARIANT:\n§q.Peek() > 0;", "only reads"},
    {"GLOBAL:\nint x;\nbool F() => x++ > 0;\nA:\nINVARIANT:\n§F();", "only reads"},
});

void expect_refused(std::string text, const char* cause) {
    const std::string sign = "§";
    const std::size_t caret = text.find(sign);
    text.erase(caret, sign.size());
    try {
        load_text(text);
        ADD_FAILURE() << "accepted:\n" << text;
    } catch (const InputError& error) {
        EXPECT_THAT(error.cause(), testing::HasSubstr(cause)) << error.what();
        EXPECT_EQ(error.span().begin, caret) << error.what();
    }
}

TEST(BadInput, InAThread) {
    const std::string prelude =
        "GLOBAL:\nconst int N = 1; int counter; int[] a = { 1 }; object o, other; Queue<int> q;\n"
        "enum E { Open } struct P { int x, y; } P p;\n"
        "void Block() { lock (o) { } } int Get() => 1; void Set(ref int v) { }\nONE:\n";
    for (const auto& [text, cause] : bad_statements) expect_refused(prelude + text, cause);
}

TEST(BadInput, InTheRestOfALevel) {
    for (const auto& [text, cause] : bad_levels) expect_refused(text, cause);
}

}  // namespace
}  // namespace interleave::test
