// Random litmus tests have the same outcomes here, plain or tuned, as on the machine for levels.
#include <gtest/gtest.h>

#include <random>

#include "src/language/load.h"
#include "src/machine/machine.h"
#include "tests/random/tier.h"
#include "tests/runtime/explore.h"

namespace interleave::runtime {
namespace {

class LitmusWriter {
public:
    explicit LitmusWriter(unsigned seed) : random_(seed) {}

    // The same text in both languages. It prints its number and all that it read, as one integer.
    std::string body(int thread, int length) {
        std::string text = "int r = " + std::to_string(thread + 1) + "; ";
        for (int count = 0; count < length; ++count) text += statement(true) + " ";
        return text + "Console.WriteLine(r);";
    }

private:
    std::string statement(bool may_lock) {
        const std::string x = random_() % 5 == 0 ? "z" : random_() % 2 == 0 ? "x" : "y";
        const std::string value = std::to_string(last_value_++ % 9 + 1);
        const auto read = [](const std::string& what) { return "r = r * 10 + " + what + " % 10;"; };
        switch (random_() % (may_lock ? 14 : 7)) {
            case 0:
            case 1:
            case 2: return x + " = " + value + ";";
            case 3:
            case 4:
            case 5: return read(x);
            case 6: return "if (r % 10 != 0) " + x + " = " + value + ";";
            case 7: return "Volatile.Write(ref " + x + ", " + value + ");";
            case 8: return read("Volatile.Read(ref " + x + ")");
            case 9: return "Thread.MemoryBarrier();";
            case 10: return read("Interlocked.Exchange(ref " + x + ", " + value + ")");
            case 11: return read("Interlocked.CompareExchange(ref " + x + ", " + value + ", 0)");
            default: return "lock (gate) { " + statement(false) + " }";
        }
    }

    std::mt19937 random_;
    int last_value_ = 0;
};

Strings released_outcomes(const std::string& model, const std::vector<std::string>& bodies) {
    std::string text = "Memory: " + model + "\nGLOBAL:\nint x; int y; int z; object gate;\n";
    for (std::size_t index = 0; index < bodies.size(); ++index)
        text += "T" + std::to_string(index) + ":\n" + bodies[index] + "\n";
    const interleave::Machine machine(load_program("litmus.level", text));
    using Position = std::pair<interleave::State, std::multiset<std::string>>;
    std::set<Position> seen{{machine.first_state(), {}}};
    std::vector<Position> pending(seen.begin(), seen.end());
    Strings outcomes;
    while (!pending.empty()) {
        const Position position = std::move(pending.back());
        pending.pop_back();
        if (position.second.size() == bodies.size()) outcomes.insert(joined_lines(position.second));
        for (Transition& transition : machine.transitions(position.first)) {
            Position next{std::move(transition.next), position.second};
            next.second.insert(transition.report.output.begin(), transition.report.output.end());
            if (seen.insert(next).second) pending.push_back(std::move(next));
        }
    }
    return outcomes;
}

void compare_with_released(const std::string& model, unsigned count) {
    for (unsigned seed = 0; seed < count; ++seed) {
        LitmusWriter writer(seed);
        std::vector<std::string> bodies;
        const int threads = seed % 3 == 0 ? 3 : 2;
        for (int thread = 0; thread < threads; ++thread) bodies.push_back(writer.body(thread, threads == 3 ? 2 : 4));
        const std::string text =
            program_of("//! Memory: " + model, "int x, y, z; readonly object gate = new();", bodies);
        SCOPED_TRACE(text);
        const Strings expected = released_outcomes(model, bodies);
        const compiler::Compiled compiled = compiled_from(text);
        const Explored tuned = explore(*machine_from(compiled, true));
        ASSERT_EQ(tuned.outcomes, expected);
        ASSERT_EQ(explore(*machine_from(compiled)).outcomes, expected);
    }
}

TEST(RuntimeAndReleased, Sequential) {
    compare_with_released("sequential", random_levels::by_tier(8, 300));
}

TEST(RuntimeAndReleased, Tso) {
    compare_with_released("tso", random_levels::by_tier(8, 300));
}

TEST(RuntimeAndReleased, Pso) {
    compare_with_released("pso", random_levels::by_tier(8, 300));
}

TEST(RuntimeAndReleased, Relaxed) {
    compare_with_released("relaxed", random_levels::by_tier(24, 1000));
}

}  // namespace
}  // namespace interleave::runtime
