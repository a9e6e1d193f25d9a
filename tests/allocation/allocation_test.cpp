// The plain machine allocates nothing in a step, once its buffers have grown.
#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>
#include <new>

#include "src/language/load.h"
#include "src/machine/memory_system.h"
#include "src/machine/referee.h"
#include "tests/random/generator.h"
#include "tests/random/reference.h"

namespace {

std::size_t& allocations() {
    static std::size_t count = 0;
    return count;
}

}  // namespace

// NOLINTBEGIN(*-no-malloc,*-owning-memory)
void* operator new(std::size_t size) {
    ++allocations();
    void* memory = std::malloc(size + 1);
    if (memory == nullptr) throw std::bad_alloc();
    return memory;
}

void operator delete(void* memory) noexcept {
    std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}
// NOLINTEND(*-no-malloc,*-owning-memory)

namespace interleave {
namespace {

std::size_t allocations_in_every_move(Mover& mover, const Machine& machine, const random_levels::PlainGraph& graph) {
    const std::size_t before = allocations();
    for (const random_levels::PlainNode& node : graph) {
        for (const ThreadId thread : machine.threads())
            for_each_move(mover, node.state, thread, [](const Effect&) { return true; });
    }
    return allocations() - before;
}

TEST(Allocation, NoneInAStep) {
    using random_levels::Profile;
    int measured = 0;
    for (unsigned seed = 0; seed < 300; ++seed) {
        const std::string level =
            random_levels::generate(seed, seed % 2 == 0 ? Profile::everything : Profile::hardware);
        const Machine machine(load_program("random.level", level));
        const auto graph = random_levels::explore(machine, machine.first_state(), 300);
        // The old values of a Queue or a Stack under `relaxed` are whole copies.
        const bool may_copy =
            machine.memory_system().keeps_histories() &&
            std::ranges::count(machine.code().layout.objects(), false, &ObjectInfo::is_thread_safe) > 0;
        if (!graph || may_copy) continue;
        Mover mover(machine, Narration::none);
        measured += allocations_in_every_move(mover, machine, *graph) > 0 ? 1 : 0;
        allocations_in_every_move(mover, machine, *graph);
        ASSERT_EQ(allocations_in_every_move(mover, machine, *graph), 0U) << level;
    }
    EXPECT_GT(measured, 150);
}

}  // namespace
}  // namespace interleave
