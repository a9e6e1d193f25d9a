#include "tests/random/litmus.h"

#include <array>
#include <random>

namespace interleave::random_levels {
namespace {

using AccessKind = LitmusAccess::Kind;

class LitmusMaker {
public:
    explicit LitmusMaker(std::uint64_t seed) : engine_(seed) {}

    Litmus make() && {
        litmus_.variables = below(4) == 0 ? 3 : 2;
        const int threads = std::array{2, 2, 3, 3, 4}.at(below(5));
        const bool has_locks = threads < 4 && below(4) == 0;
        for (int thread = 0; thread < threads; ++thread)
            add_thread(thread, threads == 2 ? 2 + below(3) : 1 + below(6 - threads), has_locks);
        return std::move(litmus_);
    }

private:
    int below(int bound) { return static_cast<int>(engine_() % static_cast<std::uint64_t>(bound)); }

    void add_thread(int thread, int count, bool has_locks) {
        const int first_locked = has_locks && below(5) > 0 ? below(count) : count;
        const int last_locked = first_locked + (first_locked < count ? below(count - first_locked) : 0);
        int last_read = -1;
        for (int index = 0; index < count; ++index) {
            if (index > 0 && below(5) == 0) litmus_.accesses.push_back({AccessKind::fence, thread});
            if (index == first_locked) litmus_.accesses.push_back({AccessKind::enter, thread, litmus_.variables, 1});
            LitmusAccess access{draw_kind(),  thread, below(litmus_.variables), ++values_, below(2) * below(values_),
                                below(3) == 0};
            if (access.kind == AccessKind::write && below(4) == 0) access.guard = last_read;
            if (access.has_result()) last_read = static_cast<int>(litmus_.accesses.size());
            litmus_.accesses.push_back(access);
            if (index == last_locked) litmus_.accesses.push_back({AccessKind::exit, thread, litmus_.variables, 0});
        }
    }

    AccessKind draw_kind() {
        if (below(5) > 0) return below(2) == 0 ? AccessKind::read : AccessKind::write;
        return std::array{AccessKind::exchange, AccessKind::add, AccessKind::compare_exchange}.at(below(3));
    }

    std::mt19937_64 engine_;
    Litmus litmus_;
    int values_ = 0;
};

std::string code_of(const LitmusAccess& access) {
    const std::string variable = "v" + std::to_string(access.variable);
    const std::string value = std::to_string(access.value);
    const std::string operands = "(ref " + variable + ", " + value;
    switch (access.kind) {
        case AccessKind::read: return access.is_volatile ? "Volatile.Read(ref " + variable + ")" : variable;
        case AccessKind::write:
            return access.is_volatile ? "Volatile.Write" + operands + ")" : variable + " = " + value;
        case AccessKind::fence: return "Thread.MemoryBarrier()";
        case AccessKind::exchange: return "Interlocked.Exchange" + operands + ")";
        case AccessKind::add: return "Interlocked.Add" + operands + ") - " + value;
        case AccessKind::compare_exchange:
            return "Interlocked.CompareExchange" + operands + ", " + std::to_string(access.comparand) + ")";
        case AccessKind::enter: return "Monitor.Enter(gate)";
        case AccessKind::exit: break;
    }
    return "Monitor.Exit(gate)";
}

}  // namespace

Litmus random_litmus(std::uint64_t seed) {
    return LitmusMaker(seed).make();
}

std::string level_of(const Litmus& litmus) {
    std::string globals = "GLOBAL:\nobject gate;\n";
    std::string threads;
    std::string reports;  // results leave a thread at its end, so that they order nothing
    std::string holes;
    for (std::size_t index = 0; index < litmus.accesses.size(); ++index) {
        const LitmusAccess& access = litmus.accesses[index];
        const std::string number = std::to_string(index);
        if (index == 0 || litmus.accesses[index - 1].thread != access.thread) {
            threads.append(reports).append("T" + std::to_string(access.thread) + ":\n");
            reports.clear();
        }
        if (access.guard >= 0) threads += "if (a" + std::to_string(access.guard) + " != 0) ";
        if (access.has_result()) {
            globals += "int r" + number + ";\n";
            threads += "int a" + number + " = ";
            reports.append("r" + number).append(" = a" + number + ";\n");
            holes += "{r" + number + "} ";
        }
        threads += code_of(access) + ";\n";
    }
    for (int variable = 0; variable < litmus.variables; ++variable) {
        globals += "int v" + std::to_string(variable) + ";\n";
        holes += "{v" + std::to_string(variable) + "} ";
    }
    return globals + threads + reports + "FINALLY:\nConsole.WriteLine($\"" + holes + "\");\n";
}

}  // namespace interleave::random_levels
