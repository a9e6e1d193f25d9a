// A libFuzzer target: any bytes are a trace that can be replayed, or an InputError.
#include <cstddef>
#include <cstdint>

#include "src/language/load.h"
#include "src/trace/trace_json.h"

namespace {

// It offers every kind of move.
constexpr std::string_view fuzzed_level = R"(Memory: pso
Allow: spurious-wakeup, reorder
Goal: failure, deadlock, starvation
Capacity: 3
GLOBAL:
int x;
long[] a = new long[2];
object gate;
WORKER[2]:
while (true) {
    x = 1;
    a[me] = 2;
    Debug.Assert(Random.Next(0, 3) != x + 1);
    lock (gate) Monitor.Wait(gate);
}
)";

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer picks the name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const interleave::Machine machine(interleave::load_program("fuzz.level", fuzzed_level));
    try {
        const interleave::TraceFile file(machine, "fuzz.json", {reinterpret_cast<const char*>(data), size});
        const auto result = interleave::replay(machine, file.trace());
        if (const auto* illegal = std::get_if<interleave::IllegalMove>(&result)) throw file.error_for(*illegal);
    } catch (const interleave::InputError&) {
        return 0;
    }
    return 0;
}
