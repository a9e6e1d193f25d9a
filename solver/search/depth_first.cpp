// The workers share one stack of visits. A visit is one state at first, and a block of them once the
// visited set has outgrown the cache and needs its probes in batches. Each visit knows the one that
// found it, so the visits above a win hold a path to it.
#include "solver/search/depth_first.h"

#include <algorithm>
#include <condition_variable>
#include <memory>
#include <stdexcept>
#include <utility>

#include "solver/search/block.h"
#include "solver/search/crew.h"
#include "solver/search/limited.h"
#include "solver/search/scout.h"
#include "solver/search/visited_set.h"

namespace interleave {
namespace {

struct Visit {
    Visit(Block block, std::shared_ptr<Visit> finder)
        : states(std::move(block)), parent(std::move(finder)), depth(parent ? parent->depth + 1 : 0) {}
    Visit(const Visit&) = delete;
    Visit& operator=(const Visit&) = delete;
    // A chain may be millions long, so it must not be freed by recursion.
    ~Visit() {
        while (parent && parent.use_count() == 1) parent = std::shared_ptr(parent->parent);
    }

    Block states;
    std::shared_ptr<Visit> parent;
    std::uint64_t depth;
};

class DepthFirst {
public:
    DepthFirst(StateSpace& space, Budget& budget, Wanted wanted)
        : space_(&space), budget_(&budget), wanted_(wanted), visited_(budget), scout_(space) {}

    SearchResult run() {
        result_.limit = limit_reached_by([&] { explore(); });
        if (sighting_) result_.limit = limit_reached_by([&] { result_.wins.push_back(path_to(*sighting_)); });
        result_.states = std::min(visited_.size(), budget_->max_states());
        result_.transitions = transitions_;
        return std::move(result_);
    }

private:
    static constexpr std::uint64_t small_search = 1 << 14;

    void explore() {
        const Word first = space_->first();
        std::vector<Word> fresh;
        visited_.insert({&first, 1}, fresh, false);
        push(fresh, nullptr);
        while (visited_.size() < small_search && visit_next(scout_, fresh, false)) {
        }
        if (is_over_ || stack_.empty()) return;
        Crew crew(budget_->workers());
        crew.run([&](unsigned worker) {
            Scout own(*space_);
            std::vector<Word> own_fresh;
            try {
                while (visit_next(worker == 0 ? scout_ : own, own_fresh, budget_->workers() > 1)) {
                }
            } catch (...) {
                finish();
                throw;
            }
        });
    }

    bool visit_next(Scout& scout, std::vector<Word>& fresh, bool together) {
        const std::shared_ptr<Visit> visit = pop();
        if (!visit) return false;
        fresh.clear();
        for (std::span<const Word> states = visit->states.words(); !states.empty();) {
            states = scout.expand(states);
            transitions_ += scout.transitions();
            if (is_answered_by(scout, visit)) {
                finish();
                return false;
            }
            visited_.insert(scout.targets(), fresh, together);
            for (const Edge& edge : scout.costly()) visited_.insert({&edge.target, 1}, fresh, together);
            budget_->poll({"searching", visited_.size(), transitions_, visit->depth});
        }
        push(fresh, visit);
        return true;
    }

    bool is_answered_by(const Scout& scout, const std::shared_ptr<Visit>& visit) {
        if (scout.wins().empty() && !scout.met_cut()) return false;
        const std::scoped_lock lock(mutex_);
        if (scout.met_cut() && !result_.first_cut) result_.first_cut = visit->depth;
        if (!scout.wins().empty() && !sighting_) {
            sighting_ = scout.wins().front();
            winner_ = visit;
        }
        return sighting_ || wanted_ == Wanted::any_doubt;
    }

    std::shared_ptr<Visit> pop() {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [&] { return is_over_ || !stack_.empty() || busy_ == 0; });
        if (is_over_ || stack_.empty()) return nullptr;
        ++busy_;
        std::shared_ptr<Visit> visit = std::move(stack_.back());
        stack_.pop_back();
        return visit;
    }

    // The first of the states ends up on top.
    void push(std::span<const Word> states, const std::shared_ptr<Visit>& finder) {
        const std::size_t width = visited_.size() < small_search ? 1 : Block::full;
        const std::scoped_lock lock(mutex_);
        const std::size_t before = stack_.size();
        while (!states.empty()) {
            const std::span<const Word> some = states.first(std::min(width, states.size()));
            stack_.push_back(std::make_shared<Visit>(Block(*budget_, some), finder));
            states = states.subspan(some.size());
        }
        std::reverse(stack_.begin() + static_cast<std::ptrdiff_t>(before), stack_.end());
        if (finder) --busy_;
        if (stack_.size() > 1 || busy_ == 0) changed_.notify_all();
    }

    void finish() {
        const std::scoped_lock lock(mutex_);
        is_over_ = true;
        changed_.notify_all();
    }

    FoundWin path_to(const Sighting& sighting) {
        FoundWin found{.win = sighting.win};
        if (wanted_ == Wanted::any_doubt) return found;
        if (sighting.edge) found.path.push_back(*sighting.edge);
        Word state = sighting.state;
        for (const Visit* visit = winner_->parent.get(); visit != nullptr; visit = visit->parent.get()) {
            found.path.push_back(edge_into(state, *visit));
        }
        std::ranges::reverse(found.path);
        for (const Edge& edge : found.path) found.cost += edge.cost;
        return found;
    }

    // Also moves `state` back to where the edge starts.
    Edge edge_into(Word& state, const Visit& visit) {
        std::vector<Edge> edges;
        for (const Word source : visit.states.words()) {
            scout_.expander().edges(source, edges);
            for (const Edge& edge : edges) {
                if (edge.kind != EdgeKind::next || edge.target != state) continue;
                state = source;
                return edge;
            }
        }
        throw std::logic_error("a visit has no edge to a state that it found");
    }

    StateSpace* space_;
    Budget* budget_;
    Wanted wanted_;
    VisitedSet visited_;
    Scout scout_;
    std::atomic<std::uint64_t> transitions_ = 0;

    std::mutex mutex_;  // guards the rest
    std::condition_variable changed_;
    std::vector<std::shared_ptr<Visit>> stack_;
    unsigned busy_ = 0;
    bool is_over_ = false;
    std::optional<Sighting> sighting_;
    std::shared_ptr<Visit> winner_;
    SearchResult result_;
};

}  // namespace

SearchResult depth_first(StateSpace& space, Budget& budget, Wanted wanted) {
    return DepthFirst(space, budget, wanted).run();
}

}  // namespace interleave
