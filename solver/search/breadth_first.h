// Searches layer by layer, cheapest first, so that the first win is a cheapest one.
#pragma once
#include <array>
#include <atomic>
#include <cstdint>
#include <deque>
#include <map>
#include <mutex>
#include <optional>
#include <vector>

#include "solver/search/block.h"
#include "solver/search/crew.h"
#include "solver/search/scout.h"
#include "solver/search/search.h"
#include "solver/search/visited_set.h"

namespace interleave {

// A path is rebuilt from the layers, but a search that proves safety never needs them. So they are
// kept only while they are small, and a large search that finds a win runs again and keeps them all.
enum class KeepLayers : std::uint8_t { while_small, always };

struct LayerSighting {
    Sighting sighting;
    Cost layer = 0;

    [[nodiscard]] Cost cost() const { return layer + (sighting.edge ? sighting.edge->cost : 0); }
};

class BreadthFirst {
public:
    BreadthFirst(StateSpace& space, Budget& budget, Wanted wanted, KeepLayers keep);
    BreadthFirst(const BreadthFirst&) = delete;
    BreadthFirst& operator=(const BreadthFirst&) = delete;
    virtual ~BreadthFirst() = default;

    // The wins have no paths yet.
    [[nodiscard]] SearchResult run();
    // Of a finished run; empty if they were not kept.
    [[nodiscard]] std::vector<Layer> take_layers() { return std::move(passed_); }
    // Also of a run that a limit ended.
    [[nodiscard]] const std::optional<LayerSighting>& cheapest_sighting() const { return cheapest_sighting_; }

    // In place of run(): the last layers that cost less than `end`, in about `room` bytes, but at least one.
    // Throws LimitReached.
    [[nodiscard]] std::vector<Layer> last_layers_before(Cost end, std::uint64_t room);

private:
    // It spreads this search over ranks, and saves it.
    friend class SharedBreadthFirst;

    struct alignas(64) Worker {
        explicit Worker(StateSpace& space) : scout(space) {}
        Scout scout;
        std::vector<Word> fresh;                    // for the next layer
        std::map<Cost, std::vector<Word>> distant;  // for later ones; not yet looked up
    };

    // These three are all that differs when the layers are shared among ranks.
    [[nodiscard]] virtual bool open_first_layer();
    [[nodiscard]] virtual std::optional<Cost> next_cost() const;
    virtual void expand_layer();

    void explore();
    [[nodiscard]] bool open_layer(Cost cost);
    void note_win(WinCode win, Cost cost);
    void hand_over_all(bool together);
    [[nodiscard]] std::size_t slices_worth_making() const;
    void expand_in_slices(std::size_t slices);
    void expand_block(Worker& worker, Block& block, bool together);
    void expand_states(Worker& worker, std::span<const Word> states, bool together);
    void note_findings(const Scout& scout);
    void hand_over(std::vector<Word>& words, std::vector<Block>& blocks, bool all);
    void hand_over_distant(Worker& worker, bool all);
    void retire_layer();
    void drop_early_layers();
    [[nodiscard]] bool is_settled_before(Cost cost) const;
    void poll();

    StateSpace* space_;
    Budget* budget_;
    Wanted wanted_;
    KeepLayers keep_;
    double start_seconds_;
    VisitedSet visited_;
    Crew crew_;
    std::deque<Worker> workers_;

    Layer layer_;
    std::vector<Word> sliced_;  // its states, if it is narrow
    std::vector<Layer> passed_;
    std::uint64_t passed_bytes_ = 0;
    std::optional<std::uint64_t> room_for_layers_;
    bool keeps_layers_;
    std::atomic<std::uint64_t> transitions_ = 0;
    std::atomic<Cost> enough_;  // nothing that costs this much can change the answer

    std::mutex mutex_;  // guards the rest
    std::vector<Block> next_;
    std::map<Cost, std::vector<Block>> distant_;
    std::array<std::optional<Cost>, max_win_codes> cheapest_;
    std::optional<LayerSighting> cheapest_sighting_;
    SearchResult result_;
};

}  // namespace interleave
