// Keeps each state as the machine packs it, with its edges, so a second pass does not run the program again.
#pragma once
#include <cstdint>
#include <deque>
#include <limits>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <vector>

#include "solver/program/state_store.h"

namespace interleave::program {

// A word is a state's number, from 0.
class PackedStates final : public StateStore {
public:
    PackedStates(const runtime::Machine& machine, runtime::StateView first, LabelBook& book, WorkMeter& meter,
                 Budget& budget);

    [[nodiscard]] Word first() override { return 0; }
    [[nodiscard]] std::unique_ptr<Expander> expander() override;
    [[nodiscard]] runtime::State state(Word word) override;
    [[nodiscard]] const std::vector<Standing>& standings(Word word) override;
    [[nodiscard]] bool is_anyone_owed(Word word) override;
    [[nodiscard]] std::uint64_t state_count() const override {
        const std::scoped_lock lock(mutex_);
        return states_.size();
    }
    [[nodiscard]] std::uint64_t transition_count() const override {
        const std::scoped_lock lock(mutex_);
        return links_.size();
    }

    [[nodiscard]] std::optional<int> shortest_held(Word word) const;
    void release(Word word, int up_to_milliseconds) { nodes_[word].released = up_to_milliseconds; }

private:
    class CachingExpander;

    struct Link {
        std::uint32_t target = 0;
        std::uint32_t label = 0;
    };

    struct Node {
        std::uint64_t first_link = 0;
        std::uint32_t link_count = 0;
        std::uint32_t standings = 0;
        int released = -1;
        // The fewest timeouts of background threads on a known way here.
        std::uint16_t timeouts = std::numeric_limits<std::uint16_t>::max();
        WinCode win = no_win;
        bool is_expanded = false;
    };

    // These need the lock.
    std::uint32_t add_state(const PackedRow& state);
    [[nodiscard]] std::optional<runtime::Successor> cut_of_tick(Word word, const runtime::Successor& timeout) const;
    // Gives the work that it stands for.
    std::uint64_t record(Word word, const runtime::Expansion& expansion, std::span<const PackedRow> targets);
    WinCode list_edges(const Node& node, std::vector<Edge>& edges) const;

    const runtime::Machine* machine_;
    LabelBook* book_;
    WorkMeter* meter_;
    Budget* budget_;

    mutable std::mutex mutex_;
    Charge charge_;
    RowStore states_;
    std::deque<Node> nodes_;
    std::deque<Link> links_;
    std::vector<const Label*> labels_;
};

}  // namespace interleave::program
