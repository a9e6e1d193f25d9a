#include "tests/linearize/random_class.h"

#include <random>

namespace interleave::linearize {
namespace {

std::string source_of(const Statement& statement) {
    using Kind = Statement::Kind;
    const std::string field = "f" + std::to_string(statement.field);
    const std::string constant = std::to_string(statement.constant);
    switch (statement.kind) {
        case Kind::read: return "r = " + field + ";";
        case Kind::write: return field + " = r + a;";
        case Kind::clear: return field + " = 0;";
        case Kind::exchange: return "r = Interlocked.Exchange(ref " + field + ", a);";
        case Kind::swap_if_r: return "r = Interlocked.CompareExchange(ref " + field + ", r + 1, r);";
        case Kind::return_if: return "if (r == " + constant + ") return r;";
        case Kind::throw_if: return "if (r == " + constant + ") throw new InvalidOperationException();";
        case Kind::spin_while: return "while (" + field + " == " + constant + ") { }";
        case Kind::enter: return "Monitor.Enter(gate);";
        case Kind::exit: return "Monitor.Exit(gate);";
        case Kind::take: return "permits.Wait();";
        case Kind::give: return "permits.Release();";
    }
    return {};
}

}  // namespace

RandomClass random_class(unsigned seed) {
    std::mt19937 random(seed);
    const auto below = [&](unsigned count) { return static_cast<int>(random() % count); };
    const bool may_block = below(2) == 0;
    const bool mostly_locks = below(3) == 0;
    const unsigned fields = 1 + below(2);
    RandomClass methods(2);
    for (Method& method : methods) {
        method.has_argument = &method == methods.data() && below(3) == 0;
        method.is_locked = mostly_locks && below(3) != 0;
        for (int count = 1 + below(3); count > 0; --count) {
            const int kind = may_block && below(2) == 0 ? 7 + below(5) : below(10) % 7;
            method.body.push_back({static_cast<Statement::Kind>(kind), below(fields), below(2)});
        }
    }
    return methods;
}

std::string source_of(const RandomClass& methods) {
    std::string text =
        "public class Subject {\n  int f0, f1;\n  readonly object gate = new();\n  readonly SemaphoreSlim permits = "
        "new(0);\n";
    for (const Method& method : methods) {
        text += "  public int M" + std::to_string(&method - methods.data()) +
                (method.has_argument ? "(int a) { " : "() { int a = 1; ") + "int r = 0; " +
                (method.is_locked ? "lock (gate) { " : "{ ");
        for (const Statement& statement : method.body) text += source_of(statement) + ' ';
        text += "return r; } }\n";
    }
    return text + "}\n";
}

}  // namespace interleave::linearize
