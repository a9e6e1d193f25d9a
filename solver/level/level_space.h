// A level as a state space.
#pragma once
#include <atomic>
#include <memory>
#include <optional>

#include "solver/level/packing.h"
#include "solver/level/parts.h"
#include "solver/level/thread_rules.h"
#include "solver/search/state_space.h"

namespace interleave {

// Win codes are WinKind values, labels are those of parts(), and actors are threads. Expanding a state
// throws WordOutgrown when it needs more folding.
class LevelSpace final : public StateSpace {
public:
    struct Setup {
        const Machine* machine = nullptr;
        const ThreadRules* rules = nullptr;  // the plain ones if null
        const State* first = nullptr;
        unsigned word_bits = 64;       // fewer leave room for a wrapper's own
        bool forces_lockstep = false;  // also for steps that the cache would answer sooner
    };

    // The machine, the rules and the budget must outlive the space.
    LevelSpace(const Setup& setup, Folding folding, Budget& budget);

    [[nodiscard]] Word first() override { return first_; }
    [[nodiscard]] std::unique_ptr<Expander> expander() override;

    [[nodiscard]] State state(Word word);

    // Whether some move that was expanded made a history forget a write. It is part of the vocabulary, so that every
    // process of a search comes to know it.
    [[nodiscard]] bool has_forgotten() const { return has_forgotten_; }
    void note_forgetting() {
        if (has_forgotten_) return;
        vocabulary_.grow();
        has_forgotten_ = true;
    }

    [[nodiscard]] const Machine& machine() const { return *machine_; }
    [[nodiscard]] const ThreadRules& rules() const { return *rules_; }
    [[nodiscard]] bool forces_lockstep() const { return forces_lockstep_; }
    [[nodiscard]] Budget& budget() const { return *budget_; }
    [[nodiscard]] Vocabulary& vocabulary() { return vocabulary_; }
    [[nodiscard]] Parts& parts() { return parts_; }
    [[nodiscard]] Packing& packing() { return packing_; }

private:
    const Machine* machine_;
    PlainRules plain_rules_;
    const ThreadRules* rules_;
    bool forces_lockstep_;
    Budget* budget_;
    Vocabulary vocabulary_;
    Parts parts_;
    Packing packing_;
    Word first_ = 0;
    std::atomic<bool> has_forgotten_ = false;
};

// Calls `work(folding)` with the least folding under which it does not throw WordOutgrown.
template <class Work>
auto with_enough_folding(const Work& work) {
    for (const Folding folding :
         {Folding::nothing, Folding::memory_in_pieces, Folding::memory, Folding::memory_and_threads}) {
        try {
            return work(folding);
        } catch (const WordOutgrown&) {
            continue;
        }
    }
    return work(Folding::everything);
}

}  // namespace interleave
