#include "tests/random/formulas.h"

#include <random>

#include "src/code/control_flow.h"

namespace interleave::random_levels {
namespace {

class Draws {
public:
    explicit Draws(std::uint64_t seed) : engine_(seed) {}

    std::size_t below(std::size_t bound) { return engine_() % bound; }
    std::string one_of(const std::vector<std::string>& choices) { return choices[below(choices.size())]; }

private:
    std::mt19937_64 engine_;
};

std::string random_formula(Draws& draws, const std::vector<std::string>& atoms, int depth, int& temporal,
                           bool is_for_spin) {
    if (depth == 0 || draws.below(8) == 0) return (draws.below(4) == 0 ? "!(" : "(") + draws.one_of(atoms) + ")";
    const auto operand = [&] { return random_formula(draws, atoms, depth - 1, temporal, is_for_spin); };
    const std::size_t kind = draws.below(temporal > 0 ? 10 : 3);
    if (kind >= 3) --temporal;
    if (kind >= 5) {
        const std::string sign =
            draws.one_of({"always ", "[] ", "eventually ", "<> ", "always ", "! <> ", "eventually "});
        return "(" + sign + operand() + ")";
    }
    const std::string sign = kind < 3 ? draws.one_of({" && ", " || ", " implies ", " -> ", " || ", " <-> "})
                                      : draws.one_of({" until ", " U ", " W ", " V "});
    // SPIN writes the operands of these twice, and can then take minutes.
    if (is_for_spin && (sign == " W " || sign == " <-> ")) depth = 1;
    const std::string left = operand();
    return "(" + left + sign + operand() + ")";
}

// Most random formulas are false at once, so half are of the shapes that people write.
std::string drawn_formula(Draws& draws, const std::vector<std::string>& atoms, bool is_for_spin) {
    int temporal = is_for_spin ? 3 : 7;
    if (draws.below(2) == 0) return random_formula(draws, atoms, 3, temporal, is_for_spin);
    std::string text;
    for (const char c : draws.one_of({"always (@ implies eventually @)", "always eventually @", "eventually always @",
                                      "eventually @", "always (@ -> (@ until @))", "[] <> @ -> [] <> @",
                                      "always (@ || @)", "always (@ implies always @)", "<> [] @ || [] <> @"})) {
        text += c == '@' ? random_formula(draws, atoms, 0, temporal, is_for_spin) : std::string(1, c);
    }
    return text;
}

std::string thread_atom(Draws& draws, const Machine& machine) {
    const Code& code = machine.code();
    const Thread& thread = machine.program().threads[draws.below(machine.thread_count())];
    const std::vector<bool> is_run = functions_run_by(code, {&code.bodies[thread.body], 1});
    std::vector<std::string> places;
    bool has_critical_section = false;
    for (const Statement& statement : code.statements) {
        const Instruction& start = code.instructions[statement.pc];
        if (!is_run[start.function] || start.whole) continue;
        has_critical_section = has_critical_section || statement.is_critical;
        const int line = machine.program().source.position(statement.span.begin).line;
        places.push_back("at(" + thread.name + ", " + std::to_string(line) + ")");
    }
    if (has_critical_section && draws.below(2) == 0) return "critical(" + thread.name + ")";
    return places.empty() || draws.below(3) == 0 ? "ended(" + thread.name + ")" : draws.one_of(places);
}

}  // namespace

std::string formula_over(std::uint64_t seed, const std::vector<std::string>& atoms) {
    Draws draws(seed);
    return drawn_formula(draws, atoms, false);
}

std::string formula_for(std::uint64_t seed, const Machine& machine) {
    Draws draws(seed);
    std::vector<std::string> conditions{"x == 0", "x == 1", "y == 0",    "y == 1",
                                        "x == y", "x < y",  "x + y > 0", "1 / x == 1"};
    for (const Method& method : machine.program().methods) {
        if (method.name == "Ones") conditions.insert(conditions.end(), {"Ones() == 1", "Ones() > 0"});
    }
    const bool asks_of_threads = draws.below(2) == 0;
    std::vector<std::string> atoms;
    while (atoms.size() < 3)
        atoms.push_back(asks_of_threads && draws.below(2) == 0 ? thread_atom(draws, machine)
                                                               : draws.one_of(conditions));
    return drawn_formula(draws, atoms, true);
}

std::string looping_level(std::uint64_t seed) {
    static const std::vector<std::string> statements{"x = 1;",
                                                     "x = 0;",
                                                     "y = 1 - y;",
                                                     "y = x;",
                                                     "x = Random.Next(0, 2);",
                                                     "await (x == 1);",
                                                     "await (y == 0);",
                                                     "while (x == 0) { }",
                                                     "if (y == 1)\n    critical_section();",
                                                     "noncritical_section();",
                                                     "business_logic();",
                                                     "lock (o) {\n    x = 1 - x;\n}",
                                                     "lock (o) {\n    y = 0;\n    Monitor.Pulse(o);\n}",
                                                     "lock (o)\n    Monitor.Wait(o);",
                                                     "gate.Wait();\ncritical_section();\ngate.Release();",
                                                     "a[x] = Flipped(y);",
                                                     "atomic { a[0] = y; a[1] = x; }",
                                                     "if (x != y)\n    return;",
                                                     "if (a[1] == 1)\n    Environment.Exit(0);"};
    Draws draws(seed);
    std::string text =
        "GLOBAL:\nint x;\nint y;\nint[] a = new int[2];\nobject o;\nSemaphoreSlim gate = new(1);\n"
        "int Flipped(int v) {\n    return 1 - v;\n}\n"
        "int Ones() {\n    int n = 0;\n    for (int i = 0; i < a.Length; i++) n += a[i];\n    return n;\n}\n";
    const std::vector<std::vector<std::string>> casts{
        {"A", "B"}, {"A", "B"}, {"A[2]"}, {"A", "B", "C"}, {"A", "B", "FINALLY"}};
    const std::vector<std::string>& cast = casts[draws.below(casts.size())];
    for (const std::string& section : cast) {
        const bool loops = section != "FINALLY" && draws.below(cast.back() == "FINALLY" ? 2 : 5) != 0;
        text += section + (loops ? ":\nwhile (true) {\n" : ":\n");
        for (std::size_t count = 1 + draws.below(cast.size() == 3 ? 2 : 3); count > 0; --count)
            text += draws.one_of(statements) + '\n';
        if (loops) text += "}\n";
    }
    return text;
}

}  // namespace interleave::random_levels
