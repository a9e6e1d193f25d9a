// A program as a state space.
#pragma once
#include <cstdint>
#include <memory>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "solver/program/state_store.h"

namespace interleave::program {

class PackedStates;

// Safe to use from all workers. An edge's actor is a place, so it means nothing beyond its state.
class ProgramSpace final : public StateSpace {
public:
    struct Setup {
        std::optional<runtime::State> first;  // by default, the machine's
        bool keeps_output = false;
        // Whether to fold its states, where the rules allow. That is far quicker and smaller, but it keeps no edges,
        // and gives threads other places than the machine does. By default a tuned machine's are folded.
        std::optional<bool> folds;
    };

    // The machine and the budget must outlive it. Throws InputError and LimitReached.
    ProgramSpace(const runtime::Machine& machine, Budget& budget, const Setup& setup);

    [[nodiscard]] Word first() override { return store_->first(); }
    [[nodiscard]] std::unique_ptr<Expander> expander() override { return store_->expander(); }
    // Its edges() may give only some of a state's moves, even one that the search would skip, and no win.
    [[nodiscard]] std::unique_ptr<Expander> sampler() { return store_->sampler(); }

    [[nodiscard]] const runtime::Machine& machine() const { return *machine_; }
    [[nodiscard]] bool is_folded() const { return packed_ == nullptr; }
    [[nodiscard]] runtime::State state(Word word) const { return store_->state(word); }
    // By place, of a state that has been expanded. This and a label live as long as the space.
    [[nodiscard]] const std::vector<Standing>& standings(Word word) const { return store_->standings(word); }
    [[nodiscard]] bool is_anyone_owed(Word word) const { return store_->is_anyone_owed(word); }
    [[nodiscard]] const Label& label(std::uint32_t label) const { return book_.label(label); }
    [[nodiscard]] std::uint64_t state_count() const { return store_->state_count(); }
    [[nodiscard]] std::uint64_t transition_count() const { return store_->transition_count(); }
    [[nodiscard]] std::uint64_t work() const { return meter_.work(); }

    // The rest are for when no worker runs.
    [[nodiscard]] std::uint32_t label_count() const { return book_.label_count(); }
    [[nodiscard]] bool is_surprised() const { return book_.is_surprised(); }
    [[nodiscard]] bool has_forgotten() const { return book_.has_forgotten(); }
    [[nodiscard]] bool has_held_timeouts() const { return book_.has_held_timeouts(); }
    [[nodiscard]] const std::set<Cut>& cuts() const { return book_.cuts(); }
    // Past so much work, one worker asks `more` for a higher allowance, while the others may go on. With none, the
    // expanders throw WorkSpent. A search may then be made again, but may have to do all of its work again.
    void allow_work(std::uint64_t most, WorkMeter::More more = {}) { meter_.allow(most, std::move(more)); }
    // Of a finding whose moves are those of labels.
    void use_machines_places(Finding& found) { store_->use_machines_places(found); }

    // The shortest of the timeouts that the state still holds back. These two need has_held_timeouts().
    [[nodiscard]] std::optional<int> shortest_held(Word word) const;
    void release(Word word, int up_to_milliseconds);

private:
    const runtime::Machine* machine_;
    LabelBook book_;
    WorkMeter meter_;
    std::unique_ptr<StateStore> store_;
    PackedStates* packed_ = nullptr;  // the store, if it is such
};

// Throws InputError for rules that the machine does not have, and for a program that can't start.
[[nodiscard]] std::unique_ptr<runtime::Machine> machine_for(const Subject& subject, bool is_tuned = false);

}  // namespace interleave::program
