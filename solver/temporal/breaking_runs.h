// Finds the runs that a product accepts, which are those that break its formula.
#pragma once
#include <optional>
#include <vector>

#include "solver/liveness/components.h"
#include "solver/temporal/product.h"

namespace interleave::temporal {

// The arcs are those of the runs' own graph. With no loop, the run stays where the lead-in leaves it.
struct BreakingRun {
    std::vector<const Arc*> lead_in;
    std::vector<const Arc*> loop;

    [[nodiscard]] std::size_t size() const { return lead_in.size() + loop.size(); }
    [[nodiscard]] std::vector<const Arc*> arcs() const {
        std::vector<const Arc*> all = lead_in;
        all.insert(all.end(), loop.begin(), loop.end());
        return all;
    }
};

// Everything here throws LimitReached.
class BreakingRuns {
public:
    // Both must outlive it.
    BreakingRuns(const Product& product, Budget& budget);

    [[nodiscard]] bool exist() const { return !product_->ends().empty() || !nearest_.empty(); }
    // There must be one.
    [[nodiscard]] BreakingRun a_short_one() const;
    // Sets those states in which some breaking run loops or ends.
    void mark(std::vector<bool>& states) const;

private:
    [[nodiscard]] bool is_accepting(const Component& component) const;
    [[nodiscard]] bool drop_unfair(const Component& component);
    [[nodiscard]] bool has(const Arc& arc) const;

    const Product* product_;
    Budget* budget_;
    std::vector<bool> is_dropped_;     // by arc: a stale access that no loop through it can excuse
    std::vector<bool> is_on_loop_;     // by node
    std::vector<StateIndex> nearest_;  // the accepting component with the lowest node
};

}  // namespace interleave::temporal
