// Looks for the components of starvation.cpp, in a graph that has four bytes for an arc. What a loop's fairness needs
// is a few bits for each state and arc, so a component is judged from their union.
#include <algorithm>
#include <atomic>
#include <cstdint>
#include <deque>
#include <limits>
#include <utility>

#include "solver/liveness/doubts.h"
#include "solver/search/crew.h"
#include "src/machine/fairness.h"

namespace interleave {
namespace {

constexpr int most_fair_threads = 16;
constexpr unsigned arc_fact_bits = 6;

// A bit for each thread that a loop does not pass over, and above those, one for each cache.
using Excuses = std::uint32_t;

// Its target, whether it makes progress, and which bit of the excuses it sets.
struct SlimArc {
    static constexpr std::uint32_t makes_progress = 1U << (arc_fact_bits - 1);
    std::uint32_t bits = 0;

    [[nodiscard]] StateIndex target() const { return bits >> arc_fact_bits; }
    [[nodiscard]] Excuses excuse() const { return 1U << (bits % makes_progress); }
    [[nodiscard]] bool is_progress_of(unsigned thread) const {
        return (bits & (makes_progress | (most_fair_threads - 1))) == (makes_progress | thread);
    }
};

struct SlimState {
    std::uint32_t first_arc = 0;  // in its run
    Excuses excuses = 0;          // by its standings, and by its arcs to itself, which are not kept
    std::uint16_t owed = 0;       // these two have a bit for each thread
    std::uint16_t awake = 0;      // not at a noncritical section
    std::uint16_t arc_count = 0;
};

class SlimGraph {
public:
    SlimGraph(const RollIndex& states, Budget& budget)
        : index_(&states), budget_(&budget), charge_(budget), arcs_(states.roll().run_count()) {
        charge_.add(std::uint64_t{size()} * sizeof(SlimState));
        pages_ = Pages(std::size_t{size()} * sizeof(SlimState));
    }

    // False if it does not fit.
    bool build(const ThreadReaders& readers, Crew& crew) {
        std::vector<Worker> workers(crew.size());
        crew.share(arcs_.size(), arcs_.size() > 4, [&](unsigned worker, std::size_t run) {
            if (!workers[worker].reader) workers[worker].reader = readers.make();
            build_run(workers[worker], run);
        });
        return fits_;
    }

    [[nodiscard]] StateIndex size() const { return index_->roll().size(); }
    [[nodiscard]] SlimState* states() const { return pages_.as<SlimState>(); }
    [[nodiscard]] const SlimArc* arcs_of(StateIndex state) const {
        return arcs_[state / Roll::run_size] + states()[state].first_arc;
    }

private:
    struct alignas(64) Worker {
        std::unique_ptr<ThreadReader> reader;
        std::vector<Edge> edges;
        std::vector<Word> targets;
        std::vector<std::uint8_t> facts;
    };

    // Asks the rule of fairness what one state or one move would settle.
    static Excuses excuses_of(const LoopRecord& record, int thread) {
        return ((record.is_passed_over() ? 0U : 1U) | (record.cache_is_passed_over() ? 0U : 1U << most_fair_threads))
               << thread;
    }

    static void add_standings(SlimState& state, std::span<const Standing> standings) {
        state.excuses |= (~0U << standings.size() & 0xFFFFU) * (1U | 1U << most_fair_threads);
        for (int thread = 0; thread < std::ssize(standings); ++thread) {
            LoopRecord record;
            record.see(standings[thread]);
            state.excuses |= excuses_of(record, thread);
            state.owed |= (standings[thread].is_owed_progress ? 1U : 0U) << thread;
            state.awake |= (standings[thread].at_noncritical_section ? 0U : 1U) << thread;
        }
    }

    void build_run(Worker& worker, std::size_t run) {
        constexpr std::size_t fetch_ahead = 32;
        worker.targets.clear();
        worker.facts.clear();
        SlimState* slim = states() + (run * Roll::run_size);
        for (const Word word : index_->roll().run(run)) {
            SlimState state{.first_arc = static_cast<std::uint32_t>(worker.targets.size())};
            worker.reader->edges(word, worker.edges);
            add_standings(state, worker.reader->standings(word));
            if (worker.edges.size() > std::numeric_limits<std::uint16_t>::max()) fits_ = false;
            for (const Edge& edge : worker.edges) {
                if (edge.kind != EdgeKind::next) continue;
                const LabelFacts facts = worker.reader->facts(edge.label);
                // Any other move counts as a run of its thread, which can only add to the doubts.
                const unsigned excuse = facts.thread + (facts.kind == MoveKind::write_through ? most_fair_threads : 0);
                if (edge.target == word) {
                    state.excuses |= 1U << excuse;
                    continue;
                }
                worker.targets.push_back(edge.target);
                worker.facts.push_back(
                    static_cast<std::uint8_t>(excuse | (facts.makes_progress ? SlimArc::makes_progress : 0)));
                ++state.arc_count;
            }
            *slim++ = state;
        }
        const std::span<const Word> targets = worker.targets;
        SlimArc* arcs = arcs_[run] = take_room(targets.size());
        for (std::size_t arc = 0; arc < targets.size(); ++arc) {
            if (arc + fetch_ahead < targets.size()) index_->prefetch(targets[arc + fetch_ahead]);
            const StateIndex target = index_->find(targets[arc], true);
            if (target == RollIndex::none) fits_ = false;
            arcs[arc].bits = (target << arc_fact_bits) | worker.facts[arc];
        }
        budget_->poll();
    }

    SlimArc* take_room(std::size_t count) {
        constexpr std::size_t arcs_in_a_block = std::size_t{1} << 21;
        const std::scoped_lock lock(mutex_);
        if (count > room_.size()) {
            const std::size_t size = std::max(count, std::min<std::size_t>(arcs_in_a_block, this->size()));
            charge_.add(size * sizeof(SlimArc));
            room_ = {blocks_.emplace_back(size * sizeof(SlimArc)).as<SlimArc>(), size};
        }
        return std::exchange(room_, room_.subspan(count)).data();
    }

    const RollIndex* index_;
    Budget* budget_;
    std::mutex mutex_;  // guards the next three
    Charge charge_;
    std::vector<Pages> blocks_;
    std::span<SlimArc> room_;
    Pages pages_;
    std::vector<SlimArc*> arcs_;  // by run
    std::atomic<bool> fits_ = true;
};

// Tarjan's algorithm, as in components.h. Each call gathers the bits of what it has found to be in its component.
class FairLoopFinder {
public:
    FairLoopFinder(const SlimGraph& graph, Budget& budget) : graph_(&graph), budget_(&budget), charge_(budget) {}

    bool finds_loop_starving(unsigned victim, const std::atomic<bool>& is_over) {
        if (ranks_ == nullptr) {
            charge_.add(std::uint64_t{graph_->size()} * sizeof(StateIndex));
            pages_ = Pages(std::size_t{graph_->size()} * sizeof(StateIndex));
            ranks_ = pages_.as<StateIndex>();
        }
        const SlimState* states = graph_->states();
        for (StateIndex state = 0; state < graph_->size(); ++state)
            ranks_[state] = ((states[state].owed >> victim) & 1) != 0 ? unvisited : done;
        for (StateIndex root = graph_->size(); root-- > 0 && !is_over.load(std::memory_order_relaxed);) {
            if (ranks_[root] == unvisited && ((states[root].awake >> victim) & 1) != 0 && explore(root, victim))
                return true;
        }
        return false;
    }

private:
    static constexpr StateIndex unvisited = 0;
    static constexpr StateIndex done = std::numeric_limits<StateIndex>::max();
    // With all the excuses, this makes a loop that starves the victim fairly. It may have no move, if none can be made.
    static constexpr std::uint64_t is_awake = std::uint64_t{1} << 32;
    static constexpr std::uint64_t starves = (is_awake << 1) - 1;

    struct Call {
        const SlimArc* next;
        const SlimArc* end;
        std::uint64_t found;
        StateIndex rank;  // its place among the open states, from 1
        StateIndex lowest;
    };

    Call enter(StateIndex index, unsigned victim) {
        constexpr std::uint32_t states_between_polls = 1 << 16;
        if (++entered_ % states_between_polls == 0) keep_to_budget();
        open_.push_back(index);
        const auto rank = ranks_[index] = static_cast<StateIndex>(open_.size());
        const SlimState& state = graph_->states()[index];
        const SlimArc* arcs = graph_->arcs_of(index);
        for (const SlimArc arc : std::span(arcs, state.arc_count)) {
            __builtin_prefetch(ranks_ + arc.target());
            __builtin_prefetch(graph_->states() + arc.target());
        }
        const std::uint64_t found = state.excuses | (((state.awake >> victim) & 1) != 0 ? is_awake : 0);
        return {arcs, arcs + state.arc_count, found, rank, rank};
    }

    bool explore(StateIndex root, unsigned victim) {
        for (Call call = enter(root, victim);;) {
            while (call.next != call.end) {
                const SlimArc arc = *call.next++;
                const StateIndex rank = ranks_[arc.target()];
                if (rank == done || arc.is_progress_of(victim)) continue;
                if (rank == unvisited) {
                    calls_.push_back(call);
                    call = enter(arc.target(), victim);
                } else {
                    call.found |= arc.excuse();
                    call.lowest = std::min(call.lowest, rank);
                }
            }
            const Call child = call;
            const bool closes = child.lowest == child.rank;
            if (closes) {
                if (child.found == starves) return true;
                for (; open_.size() >= child.rank; open_.pop_back()) ranks_[open_.back()] = done;
                if (calls_.empty()) return false;
            }
            call = calls_.back();
            calls_.pop_back();
            if (closes) continue;
            call.found |= child.found | call.next[-1].excuse();
            call.lowest = std::min(call.lowest, child.lowest);
        }
    }

    void keep_to_budget() {
        budget_->poll();
        const std::uint64_t bytes = ((std::uint64_t{graph_->size()} + open_.capacity()) * sizeof(StateIndex)) +
                                    (calls_.capacity() * sizeof(Call));
        if (bytes > charge_.bytes()) charge_.add(bytes - charge_.bytes());
    }

    const SlimGraph* graph_;
    Budget* budget_;
    Charge charge_;
    Pages pages_;
    StateIndex* ranks_ = nullptr;
    std::vector<StateIndex> open_;
    std::vector<Call> calls_;
    alignas(64) std::uint32_t entered_ = 0;
};

}  // namespace

bool may_starve(const RollIndex& states, const ThreadReaders& readers, Budget& budget) {
    constexpr StateIndex worth_sharing = 1 << 14;
    if (readers.thread_count > most_fair_threads || states.roll().size() >> (32 - arc_fact_bits) != 0) return true;
    Crew crew(budget.workers());
    SlimGraph graph(states, budget);
    if (!graph.build(readers, crew)) return true;
    std::deque<FairLoopFinder> finders;
    while (finders.size() < crew.size()) finders.emplace_back(graph, budget);
    std::atomic<bool> has_doubt = false;
    crew.share(readers.thread_count, graph.size() > worth_sharing, [&](unsigned worker, std::size_t victim) {
        if (!has_doubt && finders[worker].finds_loop_starving(static_cast<unsigned>(victim), has_doubt))
            has_doubt = true;
    });
    return has_doubt;
}

}  // namespace interleave
