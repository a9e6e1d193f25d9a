// Keeps each state as a graph that is folded into one word, and no edges. See solver/heap.
#pragma once
#include <atomic>
#include <cstdint>
#include <memory>
#include <mutex>
#include <vector>

#include "solver/heap/lister.h"
#include "solver/program/state_store.h"

namespace interleave::program {

class FoldedStates final : public StateStore {
public:
    // It keeps nothing for each state, as held timeouts and the ticks of a timer would need.
    [[nodiscard]] static bool suits(const runtime::Machine& machine);

    FoldedStates(const runtime::Machine& machine, runtime::StateView first, LabelBook& book, WorkMeter& meter,
                 Budget& budget);

    // A search starts here, so this starts the counts again.
    [[nodiscard]] Word first() override;
    [[nodiscard]] std::unique_ptr<Expander> expander() override;
    [[nodiscard]] std::unique_ptr<Expander> sampler() override;
    [[nodiscard]] runtime::State state(Word word) override;
    [[nodiscard]] const std::vector<Standing>& standings(Word word) override;
    [[nodiscard]] bool is_anyone_owed(Word word) override { return heap::is_anyone_owed(word); }
    [[nodiscard]] std::uint64_t state_count() const override { return states_; }
    [[nodiscard]] std::uint64_t transition_count() const override { return transitions_; }
    void use_machines_places(Finding& found) override;

private:
    class FoldingExpander;

    LabelBook* book_;
    WorkMeter* meter_;
    heap::Tables tables_;
    runtime::State first_state_;
    std::vector<int> first_places_;
    std::mutex mutex_;  // guards the lister
    heap::Lister lister_;
    Word first_;
    std::atomic<std::uint64_t> states_ = 0;
    std::atomic<std::uint64_t> transitions_ = 0;
};

}  // namespace interleave::program
