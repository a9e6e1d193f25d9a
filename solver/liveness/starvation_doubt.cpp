// Looks for the components of starvation.cpp, in a graph that has four bytes for an arc. What a loop's fairness needs
// is a few bits for each state and arc, so a component is judged from their union.
#include <algorithm>
#include <atomic>
#include <cstdint>
#include <limits>
#include <memory>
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
// Nearly every step misses the processor's cache, so a finder asks for what it needs next and lets others take a turn.
class FairLoopFinder {
public:
    enum class Stage : std::uint8_t { has_arcs, has_targets, found_loop, found_none };

    FairLoopFinder(const SlimGraph& graph, unsigned victim, Budget& budget)
        : graph_(&graph),
          states_(graph.states()),
          victim_(victim),
          budget_(&budget),
          charge_(budget),
          root_(graph.size()) {
        charge_.add(std::uint64_t{graph.size()} * sizeof(StateIndex));
        pages_ = Pages(std::size_t{graph.size()} * sizeof(StateIndex));
        ranks_ = pages_.as<StateIndex>();
        for (StateIndex state = 0; state < graph.size(); ++state)
            ranks_[state] = has_victim(states_[state].owed) ? unvisited : done;
        enter_next_root();
    }

    Stage take_turn() {
        if (stage_ == Stage::has_targets) {
            explore();
        } else if (stage_ == Stage::has_arcs) {
            for (const SlimArc arc : std::span(call_.next, call_.end)) {
                __builtin_prefetch(ranks_ + arc.target());
                __builtin_prefetch(states_ + arc.target());
            }
            stage_ = Stage::has_targets;
        }
        return stage_;
    }

private:
    static constexpr StateIndex unvisited = 0;
    static constexpr StateIndex done = std::numeric_limits<StateIndex>::max();
    // With all the excuses, this makes a loop that starves the victim fairly. It has no move if none can be made.
    static constexpr std::uint64_t is_awake = std::uint64_t{1} << 32;
    static constexpr std::uint64_t starves = (is_awake << 1) - 1;

    struct Call {
        const SlimArc* next = nullptr;
        const SlimArc* end = nullptr;
        std::uint64_t found = 0;
        StateIndex rank = 0;  // its place among the open states, from 1
        StateIndex lowest = 0;
    };

    [[nodiscard]] bool has_victim(unsigned threads) const { return ((threads >> victim_) & 1) != 0; }

    void enter_next_root() {
        while (root_ > 0) {
            if (ranks_[--root_] != unvisited || !has_victim(states_[root_].awake)) continue;
            enter(root_);
            return;
        }
        stage_ = Stage::found_none;
    }

    void enter(StateIndex index) {
        constexpr std::uint32_t states_between_polls = 1 << 16;
        if (++entered_ % states_between_polls == 0) keep_to_budget();
        const SlimState& state = states_[index];
        const SlimArc* arcs = graph_->arcs_of(index);
        __builtin_prefetch(arcs);
        __builtin_prefetch(arcs + state.arc_count);
        open_.push_back(index);
        const auto rank = ranks_[index] = static_cast<StateIndex>(open_.size());
        call_ = {arcs, arcs + state.arc_count, state.excuses | (has_victim(state.awake) ? is_awake : 0), rank, rank};
        stage_ = Stage::has_arcs;
    }

    // Up to the next new state.
    void explore() {
        for (Call call = call_;;) {
            while (call.next != call.end) {
                const SlimArc arc = *call.next++;
                const StateIndex rank = ranks_[arc.target()];
                if (rank == done || arc.is_progress_of(victim_)) continue;
                if (rank == unvisited) {
                    calls_.push_back(call);
                    enter(arc.target());
                    return;
                }
                call.found |= arc.excuse();
                call.lowest = std::min(call.lowest, rank);
            }
            const Call child = call;
            const bool closes = child.lowest == child.rank;
            if (closes && child.found == starves) {
                stage_ = Stage::found_loop;
                return;
            }
            for (; closes && open_.size() >= child.rank; open_.pop_back()) ranks_[open_.back()] = done;
            if (calls_.empty()) {
                enter_next_root();
                return;
            }
            call = calls_.back();
            calls_.pop_back();
            prefetch_callers();
            if (closes) continue;
            call.found |= child.found | call.next[-1].excuse();
            call.lowest = std::min(call.lowest, child.lowest);
        }
    }

    // The calls go deep, so those that it comes back to have long left the cache.
    [[gnu::always_inline]] void prefetch_callers() const {
        constexpr std::ptrdiff_t near = 4;
        constexpr std::ptrdiff_t far = 10;
        if (std::ssize(calls_) < far) return;
        __builtin_prefetch(calls_.end()[-far].next);
        const Call& soon = calls_.end()[-near];
        for (const SlimArc arc : std::span(soon.next, soon.end)) __builtin_prefetch(ranks_ + arc.target());
    }

    void keep_to_budget() {
        budget_->poll();
        const std::uint64_t bytes = ((std::uint64_t{graph_->size()} + open_.capacity()) * sizeof(StateIndex)) +
                                    (calls_.capacity() * sizeof(Call));
        if (bytes > charge_.bytes()) charge_.add(bytes - charge_.bytes());
    }

    const SlimGraph* graph_;
    const SlimState* states_;
    unsigned victim_;
    Budget* budget_;
    Charge charge_;
    Pages pages_;
    StateIndex* ranks_ = nullptr;
    std::vector<StateIndex> open_;
    std::vector<Call> calls_;
    Call call_;
    StateIndex root_;
    Stage stage_ = Stage::found_none;
    std::uint32_t entered_ = 0;
};

void take_turns(std::vector<std::unique_ptr<FairLoopFinder>> finders, std::atomic<bool>& has_found) {
    while (!finders.empty() && !has_found.load(std::memory_order_relaxed)) {
        for (auto finder = finders.begin(); finder != finders.end();) {
            const FairLoopFinder::Stage stage = (*finder)->take_turn();
            if (stage == FairLoopFinder::Stage::found_loop) has_found = true;
            finder = stage == FairLoopFinder::Stage::found_none ? finders.erase(finder) : finder + 1;
        }
    }
}

}  // namespace

bool may_starve(const RollIndex& states, const ThreadReaders& readers, Budget& budget) {
    constexpr StateIndex worth_sharing = 1 << 14;
    constexpr unsigned most_in_turn = 4;
    if (readers.thread_count == 0) return false;
    if (readers.thread_count > most_fair_threads || states.roll().size() >> (32 - arc_fact_bits) != 0) return true;
    Crew crew(budget.workers());
    SlimGraph graph(states, budget);
    if (!graph.build(readers, crew)) return true;
    const auto threads = static_cast<unsigned>(readers.thread_count);
    const unsigned groups = crew.size() * (1 + ((threads - 1) / (most_in_turn * crew.size())));
    std::atomic<bool> has_doubt = false;
    crew.share(groups, graph.size() > worth_sharing, [&](unsigned /*worker*/, std::size_t group) {
        std::vector<std::unique_ptr<FairLoopFinder>> finders;
        for (auto victim = static_cast<unsigned>(group); victim < threads && !has_doubt; victim += groups)
            finders.push_back(std::make_unique<FairLoopFinder>(graph, victim, budget));
        take_turns(std::move(finders), has_doubt);
    });
    return has_doubt;
}

}  // namespace interleave
