#include "solver/temporal/accepted_loop.h"

#include <algorithm>
#include <optional>

#include "solver/liveness/shortest_walk.h"

namespace interleave::temporal {
namespace {

class AcceptedLoop {
public:
    AcceptedLoop(const Product& product, StateIndex start, const std::function<bool(const Arc&)>& may_take,
                 Budget& budget)
        : product_(product),
          runs_(product.runs()),
          may_take_(may_take),
          budget_(budget),
          records_(runs_.fair_threads()),
          start_(start),
          here_(start) {
        for (int thread = 0; thread < runs_.fair_threads(); ++thread)
            records_[thread].see(runs_.standing(product.state_of(start), thread));
        // A promise that no first arc makes is kept at once.
        for (const Arc& arc : product.graph().arcs_from(start)) {
            if (may_take(arc)) unkept_ |= product.promises_of(arc.label);
        }
    }

    std::vector<const Arc*> build() && {
        while (unkept_ != 0 || !std::ranges::all_of(records_, &LoopRecord::is_treated_fairly))
            walk_through([&](const Arc& arc) { return helps(arc); });
        if (loop_.empty() || here_ != start_) go_back();
        while (const std::optional<Location> location = staleness_.never_renewed()) {
            walk_through([&](const Arc& arc) {
                return std::ranges::count(runs_.labels().renewed(product_.move_of(arc.label)), *location) > 0;
            });
            if (here_ != start_) go_back();
        }
        return std::move(loop_);
    }

private:
    void go_back() {
        walk_through([&](const Arc& arc) { return arc.target == start_; });
    }

    [[nodiscard]] LoopRecord record_after(int thread, const Arc& arc) const {
        LoopRecord record = records_[thread];
        const LabelFacts& move = runs_.labels()[product_.move_of(arc.label)];
        if (move.thread == thread) record.see(move.kind, move.makes_progress);
        record.see(runs_.standing(product_.state_of(arc.target), thread));
        return record;
    }

    [[nodiscard]] bool helps(const Arc& arc) const {
        if ((unkept_ & ~product_.promises_of(arc.label)) != 0) return true;
        for (int thread = 0; thread < runs_.fair_threads(); ++thread) {
            const LoopRecord& before = records_[thread];
            const LoopRecord after = record_after(thread, arc);
            if (before.is_passed_over() && !after.is_passed_over()) return true;
            if (before.cache_is_passed_over() && !after.cache_is_passed_over()) return true;
        }
        return false;
    }

    void walk_through(const std::function<bool(const Arc&)>& is_wanted) {
        for (const Arc& arc : shortest_walk(product_.graph(), here_, may_take_, is_wanted, budget_)) {
            for (int thread = 0; thread < runs_.fair_threads(); ++thread) records_[thread] = record_after(thread, arc);
            if (runs_.heeds_staleness()) runs_.labels().show(product_.move_of(arc.label), staleness_);
            unkept_ &= product_.promises_of(arc.label);
            loop_.push_back(product_.own_arc(here_, arc));
            here_ = arc.target;
        }
    }

    const Product& product_;
    const Runs& runs_;
    const std::function<bool(const Arc&)>& may_take_;
    Budget& budget_;
    std::vector<LoopRecord> records_;
    StaleRecord staleness_;
    Promises unkept_ = 0;  // those that every arc so far has made
    StateIndex start_;
    StateIndex here_;
    std::vector<const Arc*> loop_;
};

}  // namespace

std::vector<const Arc*> accepted_loop(const Product& product, StateIndex start,
                                      const std::function<bool(const Arc&)>& may_take, Budget& budget) {
    return AcceptedLoop(product, start, may_take, budget).build();
}

}  // namespace interleave::temporal
