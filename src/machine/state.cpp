#include "src/machine/state.h"

namespace interleave {
namespace {

class RunningHash {
public:
    void add(std::int64_t value) {
        constexpr std::uint64_t golden_ratio = 0x9E3779B97F4A7C15;
        hash_ = (hash_ + static_cast<std::uint64_t>(value) + 1) * golden_ratio;
        hash_ ^= hash_ >> 32;
    }
    template <class Number>
    void add_all(const std::vector<Number>& values) {
        add(std::ssize(values));
        for (const Number value : values) add(value);
    }
    [[nodiscard]] std::size_t result() const { return static_cast<std::size_t>(hash_); }

private:
    std::uint64_t hash_ = 0;
};

}  // namespace

std::size_t StateHash::operator()(const ThreadState& thread) const {
    RunningHash hash;
    hash.add(thread.pc);
    hash.add_all(thread.stack);
    for (const PendingWrite& write : thread.cache) {
        hash.add(write.address);
        hash.add(write.value);
    }
    return hash.result();
}

std::size_t StateHash::operator()(const ObjectState& object) const {
    RunningHash hash;
    hash.add(object.owner);
    hash.add(object.count);
    hash.add(object.busy ? 1 : 0);
    hash.add_all(object.waiting);
    hash.add_all(object.readers);
    hash.add_all(object.items);
    return hash.result();
}

std::size_t StateHash::operator()(const State& state) const {
    RunningHash hash;
    hash.add_all(state.words);
    for (const ThreadState& thread : state.threads) hash.add(static_cast<std::int64_t>((*this)(thread)));
    for (const ObjectState& object : state.objects) hash.add(static_cast<std::int64_t>((*this)(object)));
    return hash.result();
}

}  // namespace interleave
