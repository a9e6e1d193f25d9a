// `Memory: tso` and `pso`: a write waits in its thread's cache.
#include <algorithm>

#include "src/machine/memory_system.h"
#include "src/machine/step.h"

namespace interleave {
namespace {

class CachedMemory final : public MemorySystem {
public:
    CachedMemory(const Program& program, const Code& code)
        : program_(&program), layout_(&code.layout), keeps_order_(program.headers.rules.memory == MemoryModel::tso) {}

    [[nodiscard]] bool delays_writes() const override { return true; }

    [[nodiscard]] Value read(Step& step, WordAccess access) const override {
        const std::int32_t low = read_word(step, access.address);
        return access.is_wide ? join_halves(low, read_word(step, access.word(1))) : low;
    }

    void write(Step& step, WordAccess access, Value value) const override {
        if (step.instruction().in_atomic) {
            MemorySystem::write(step, access, value);
            return;
        }
        std::vector<PendingWrite>& cache = step.own().cache;
        const int capacity = program_->headers.rules.capacity;
        if (std::ranges::count(cache, false, &PendingWrite::joins_next) >= capacity) {
            step.stop(MoveResult::cut, [&] {
                return "the cache of " + program_->threads[step.thread()].name + " is at its capacity of " +
                       std::to_string(capacity);
            });
            return;
        }
        for (int half = 0; half < access.word_count(); ++half)
            cache.push_back(
                {access.word(half), half_of(value, half), access.is_volatile, half + 1 < access.word_count()});
    }

    void fence(Step& step) const override { write_through(step, 0, step.own().cache.size()); }

    // An operation that leaves its object as it was is no fence.
    [[nodiscard]] ObjectState& change_object(Step& step, ObjectId id, const ObjectState& seen) const override {
        fence(step);
        return MemorySystem::change_object(step, id, seen);
    }

    void offer_moves(const ThreadState& thread, OtherMoves& moves) const override {
        const std::vector<PendingWrite>& cache = thread.cache;
        for (std::size_t index = 0; index < cache.size() && (index == 0 || !keeps_order_); ++index) {
            if (index > 0 && (cache[index].is_volatile || follows_write_of_its_variable(cache, index))) continue;
            const Element element = layout_->element_at(cache[index].address);
            Step& step = moves.begin(MoveKind::write_through, program_->globals[element.global].span);
            step.effect().move.variable = element;
            write_through(step, index, cache[index].joins_next ? 2 : 1);
            if (!moves.offer()) return;
        }
    }

private:
    [[nodiscard]] static std::int32_t read_word(Step& step, Address address) {
        const std::vector<PendingWrite>& cache = step.own().cache;
        const auto newest = std::ranges::find(cache.rbegin(), cache.rend(), address, &PendingWrite::address);
        return newest != cache.rend() ? newest->value : step.word(address);
    }

    static void write_through(Step& step, std::size_t first, std::size_t count) {
        std::vector<PendingWrite>& cache = step.own().cache;
        for (const PendingWrite& write : std::span(cache).subspan(first, count))
            step.effect().changes.set_word(write.address, write.value);
        const auto start = cache.begin() + static_cast<std::ptrdiff_t>(first);
        cache.erase(start, start + static_cast<std::ptrdiff_t>(count));
    }

    [[nodiscard]] bool follows_write_of_its_variable(const std::vector<PendingWrite>& cache, std::size_t index) const {
        const Element element = layout_->element_at(cache[index].address);
        return std::ranges::any_of(std::span(cache).first(index), [&](const PendingWrite& earlier) {
            return layout_->element_at(earlier.address) == element;
        });
    }

    const Program* program_;
    const Layout* layout_;
    bool keeps_order_;
};

}  // namespace

std::unique_ptr<MemorySystem> make_cached_memory(const Program& program, const Code& code) {
    return std::make_unique<CachedMemory>(program, code);
}

}  // namespace interleave
