// The breadth-first search, with each state stored and expanded by the rank that owns it.
//
// A layer goes in rounds. A rank posts the successors that it found in one round, and expands more
// states while they travel.
//
// States travel as bare words, so all ranks must give the words the same meanings. Ranks therefore
// expand their own states with the vocabulary frozen. States that need something new become *lessons*,
// which every rank expands, in one order, each keeping the successors that it owns. So does a layer
// too narrow to be worth sending. The lessons also let a later run rebuild the vocabulary.
#pragma once
#include <atomic>
#include <functional>
#include <span>
#include <vector>

#include "solver/checkpoint/word_file.h"
#include "solver/distributed/report.h"
#include "solver/distributed/team.h"
#include "solver/level/vocabulary.h"
#include "solver/search/layered_search.h"

namespace interleave {

class SharedBreadthFirst;

// What a shared search needs of the run that it is part of. All ranks make the same calls.
class SearchHost {
public:
    virtual ~SearchHost() = default;

    // Sets `stop` and `wants_save`, in view of the last merged report.
    virtual void add_wishes(Report& own, const Report& merged, Cost cost) = 0;
    // This lesson made the vocabulary grow.
    virtual void note_lesson(Word state) = 0;
    // No parcel is on its way.
    virtual void save(SharedBreadthFirst& search) = 0;
    // False if the search starts afresh.
    virtual bool restore(SharedBreadthFirst& search) = 0;
};

class SharedBreadthFirst final : public BreadthFirst {
public:
    struct Setting {
        Team* team = nullptr;
        Vocabulary* vocabulary = nullptr;
        SearchHost* host = nullptr;
    };

    // What all ranks know of a search that is saved.
    struct Summary {
        Report merged;
        Cost cost = 0;
    };

    SharedBreadthFirst(StateSpace& space, Budget& budget, Wanted wanted, KeepLayers keep, const Setting& setting);

    // The result is the same on all ranks; the layers are this rank's share.
    [[nodiscard]] LayeredResult run_shared();

    // shared_snapshot.cpp
    [[nodiscard]] Summary summary();
    void write_share(WordWriter& writer) const;
    void restore_summary(const Summary& summary);
    // Takes the states that this rank owns from any rank's share.
    void read_share(WordReader& reader);

private:
    // One worker's successors for each rank.
    struct alignas(64) Outbox {
        std::vector<Parcel> targets;
        std::vector<Parcel> costly;  // each state, then the cost of reaching it
        Parcel lessons;
        Cost next_cost = never;
    };

    [[nodiscard]] bool open_first_layer() override;
    [[nodiscard]] std::optional<Cost> next_cost() const override;
    void expand_layer() override;

    [[nodiscard]] bool has_work() const;
    void work();
    void expand_own(unsigned worker, Block& block, bool together);
    void sort_successors(unsigned worker);
    void keep_own(unsigned worker, bool together);
    [[nodiscard]] Report own_report();
    void post();
    void collect();
    void take_findings(const Report& report);
    void insert_arrivals();
    void learn(std::span<const Word> lessons, Parcel& costly);

    // shared_snapshot.cpp
    void read_blocks(WordReader& reader, std::vector<Block>& blocks);

    Team* team_;
    Vocabulary* vocabulary_;
    SearchHost* host_;
    std::vector<Outbox> outboxes_;
    std::vector<Parcel> arrivals_;
    std::size_t blocks_done_ = 0;
    std::atomic<bool> round_is_full_ = false;
    Report merged_;
};

}  // namespace interleave
