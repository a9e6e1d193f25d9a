// What expressions and declarations mean: their types and values are C#'s.

#include "src/language/value_text.h"
#include "tests/language/loading.h"

namespace interleave::test {
namespace {

constexpr std::string_view meaning_prelude =
    "GLOBAL:\nenum E { A, B = 5, C, D = C + LATER }\nstruct P { public int x; Q q; }\nstruct Q { bool b; long n; }\n"
    "const int LATER = 2;\nint one = 1;\nbyte big = 200;\nint[] list = { 4, 5, };\n";

// Each is worked out twice: by the checker, as a first value, and by a step.
constexpr auto meanings = std::to_array<std::pair<const char*, const char*>>({
    {"1 + 2 * 3 - 4 / 2 % 3", "int 5"},
    {"one - 2 - 3", "int -4"},
    {"1 | 2 ^ 3 & 4 << one", "int 3"},
    {"one < 2 == true && !false || false", "bool true"},
    {"false ? 1 : one > 0 ? 2 : 3", "int 2"},
    {"-7 / 2", "int -3"},
    {"-7 % 2", "int -1"},
    {"int.MaxValue + one", "int -2147483648"},
    {"(long)int.MinValue / -one", "long 2147483648"},
    {"(long.MinValue + 1) % -one", "long 0"},
    {"-2147483648", "int -2147483648"},
    {"2147483648", "long 2147483648"},
    {"-9223372036854775808", "long -9223372036854775808"},
    {"0xFF + 0b11 + 1_000", "int 1258"},
    {"(int)0xFFFFFFFF", "int -1"},
    {"one << 33", "int 2"},
    {"1L << 33", "long 8589934592"},
    {"-8 >> one", "int -4"},
    {"-one >>> 28", "int 15"},
    {"big + big", "int 400"},
    {"(byte)(one * 300.0)", "byte 44"},
    {"(byte)-1e10", "byte 0"},
    {"(long)(0x80000000 << 1)", "long 0"},
    {"(long)(0x80000000 >> 33 * one)", "long 1073741824"},
    {"(long)(4294967295 + (byte)one)", "long 0"},
    {"(long)((0x80000000 | 1) * 2)", "long 2"},
    {"(long)~3000000000", "long 1294967295"},
    {"(long)(Math.Max(3000000000, 1) * 2)", "long 1705032704"},
    {"(long)((one > 0 ? 1 : 0x80000000) - 2)", "long 4294967295"},
    {"0xFFFFFFFF + one", "long 4294967296"},
    {"0xFFFFFFFF * -1", "long -4294967295"},
    {"-(3000000000)", "long -3000000000"},
    {"0x80000000L << 1", "long 4294967296"},
    {"Timeout.Infinite", "int -1"},
    {"(byte)(big + big)", "byte 144"},
    {"~big", "int -201"},
    {"one > 0 ? big : 1", "int 200"},
    {"one / 2.0", "double 0.5"},
    {"1e20 + .5", "double 1E+20"},
    {"2.5e-1d", "double 0.25"},
    {"one / 0.0", "double Infinity"},
    {"0.0 / 0 == 0.0 / 0", "bool false"},
    {"(int)1e30", "int 2147483647"},
    {"(long)(0.0 / 0)", "long 0"},
    {"(int)-2.9", "int -2"},
    {"(one) - 1", "int 0"},
    {"true ^ one > 0", "bool false"},
    {"one == 1 || 1 / 0 == 0", "bool true"},
    {"Math.Max(one, 2L)", "long 2"},
    {"Math.Min(one, 0.5)", "double 0.5"},
    {"Math.Abs(int.MinValue)", "int -2147483648"},
    {"E.C", "E E.C"},
    {"(int)E.D", "int 8"},
    {"E.B + one", "E E.C"},
    {"E.C - E.B", "int 1"},
    {"(E)one", "E (E)1"},
    {"(E.B & E.C) != 0", "bool true"},
    {"list[one] + list.Length", "int 7"},
    {"new P(1, new() { n = 2 })", "P { x = 1, q = { b = false, n = 2 } }"},
    {"new P { q = new Q(true, 7) }.q.n", "long 7"},
    {"default(Q)", "Q { b = false, n = 0 }"},
});

std::string printed_by(const Program& program) {
    const Machine machine(program);
    std::string printed;
    State state = machine.first_state();
    for (auto moves = machine.transitions(state); !moves.empty(); moves = machine.transitions(state)) {
        if (moves[0].report.result != MoveResult::continues) return printed + moves[0].report.cause;
        for (const std::string& line : moves[0].report.output) printed += line;
        state = moves[0].next;
    }
    return printed;
}

TEST(Expressions, HaveTheTypesAndValuesOfCSharp) {
    for (const auto& [expression, meaning] : meanings) {
        const Program program = load_text(std::string(meaning_prelude) + "var result = " + expression +
                                          ";\nONE:\nDebug.Print(" + expression + ");");
        const Global& result = program.globals.back();
        const std::string type = type_text(program, result.type) + " ";
        EXPECT_EQ(type + value_text(program, result.type, result.initial), meaning) << expression;
        EXPECT_EQ(type + printed_by(program), meaning) << expression;
    }
}

TEST(Statements, RunAsInCSharp) {
    const std::string methods =
        "ConcurrentQueue<int> q = new();\nobject[] locks = new object[2];\nvar gate = new SemaphoreSlim(one, 3);\n"
        "int Sum(int[] a) { int s = 0; for (int i = 0; i < a.Length; i++) s += a[i]; return s; }\n"
        "void Halve(int me, out int half) => half = me / 2;\nobject Pick(bool b) => b ? locks[0] : locks[1];\n"
        "int Name(E e) { switch (e) { case E.A: case E.B: return 1; default: throw new X(); } }\n"
        "int Spin() { while (true) if (one == 1) return 4; }\nONE:\n";
    for (const auto& [code, output] : std::to_array<std::pair<const char*, const char*>>({
             {"big += 100; big <<= 3; Debug.Print(big);", "96"},
             {"byte b = one > 0 ? 1 : 2; Debug.Print(b-- + --b);", "256"},
             {"E e = 0; e += 5; e++; e |= E.A; Debug.Print(e);", "E.C"},
             {"double d = 1; d /= 4; d++; Debug.Print(d);", "1.25"},
             {R"(Debug.Print($"{{a}} {one + 1}\t\"{new Q { n = 3 }.n}\"");)", "{a} 2\t\"3\""},
             {R"(Console.WriteLine(1 + 2 + "x" + 1 + 2); Console.WriteLine();)", "3x12"},
             {R"(Debug.Assert(true, $"{one++}"); Debug.Print(one);)", "1"},
             {"var a = new[] { 1, 2 }; Debug.Print(Sum(a) + Sum(list));", "12"},
             {"Halve(8, out var h); Halve(2, out _); Halve(h, out int k); Debug.Print(k);", "2"},
             {"q.Enqueue(3); while (q.TryDequeue(out var x)) Debug.Print(x); while (q.TryDequeue(out var x)) ;", "3"},
             {"var o = Pick(true); o = Pick(false); lock (o) Monitor.Pulse(locks[1]); Debug.Print(1);", "1"},
             {"_ = gate.Release(); Debug.Print(gate.Release());", "2"},
             {"Debug.Print(Name(E.B) + Spin());", "5"},
             {"int one = 7; { int z = one; } { int z = 1; Debug.Print(one + z); }", "8"},
             {"int atomic = 1, progress = 2; progress(); Debug.Print(atomic + progress);", "3"},
             {"try { } finally { for (;;) break; Debug.Print(1); }", "1"},
             {"atomic { { gate.Wait(); } gate.Wait(1); } Debug.Print(gate.CurrentCount);", "0"},
         })) {
        EXPECT_EQ(printed_by(load_text(std::string(meaning_prelude) + methods + code)), output) << code;
    }
}

TEST(Expressions, ThatWouldThrowAreNotFolded) {
    const Program program = load_text("W[2]:\nint x = 10 / me;");
    EXPECT_EQ(program.bodies[0].block.children[0].exprs[0].operands[1].kind, ExprKind::binary);
    EXPECT_EQ(program.bodies[1].block.children[0].exprs[0].operands[1].value, 10);
}

TEST(Expressions, RememberWhatFoldingTookOut) {
    const Program program = load_text("GLOBAL:\nint x;\nint[] a = { 1 };\nONE:\nconst int K = 1;\nx = K + a.Length;");
    EXPECT_THAT(program.bodies[0].block.children[1].folded, testing::ElementsAre(Mention{false, 0}, Mention{true, 1}));
}

TEST(Objects, KeepTheirConstructorsArguments) {
    const Program program = load_text(
        "GLOBAL:\nSemaphoreSlim[] s = { new(1), new SemaphoreSlim(2, 3) };\nAutoResetEvent e = new(true);\n"
        "Queue<int> q = new(8);\nONE:\n;");
    EXPECT_THAT(program.globals[0].initial, testing::ElementsAre(1, 2147483647, 2, 3));
    EXPECT_THAT(program.globals[1].initial, testing::ElementsAre(1, 0));
    EXPECT_THAT(program.globals[2].initial, testing::ElementsAre(0, 0));
}

}  // namespace
}  // namespace interleave::test
