// Hope flows backward along edges, as in stuck.cpp. One sweep from the last state to the first settles most states from
// their first successor, so only the edges of the others are kept, for further sweeps.
#include <algorithm>
#include <atomic>
#include <cstdint>

#include "solver/liveness/doubts.h"
#include "solver/search/crew.h"

namespace interleave {
namespace {

class HopeSweeper {
public:
    using Threads = std::uint16_t;
    static constexpr int width = 16;

    HopeSweeper(const RollIndex& states, const ThreadReaders& readers, int first_thread, Budget& budget)
        : states_(&states),
          readers_(&readers),
          budget_(&budget),
          first_thread_(first_thread),
          everyone_(static_cast<Threads>((1U << std::min(width, readers.thread_count - first_thread)) - 1)),
          charge_(budget),
          unsettled_(states.roll().run_count()) {
        const std::size_t bytes = std::size_t{states.roll().size()} * sizeof(Threads);
        charge_.add(bytes);
        pages_ = Pages(bytes);
        hopes_ = pages_.as<std::atomic<Threads>>();
    }

    bool has_doubt() {
        constexpr int most_sweeps = 48;
        Crew crew(budget_->workers());
        std::vector<Worker> workers(crew.size());
        const std::size_t runs = unsettled_.size();
        crew.share(runs, runs > 4,
                   [&](unsigned worker, std::size_t item) { sweep_run(workers[worker], runs - 1 - item); });
        const auto is_settled = [](const Unsettled& run) { return run.empty(); };
        for (int sweeps = 0; !std::ranges::all_of(unsettled_, is_settled); ++sweeps) {
            bool has_changed = false;
            for (std::size_t run = runs; run-- > 0;) has_changed = sweep_again(unsettled_[run]) || has_changed;
            if (!has_changed || sweeps == most_sweeps) return true;
        }
        return false;
    }

private:
    // For each state, from the last to the first: its index, a count, and so many successors.
    using Unsettled = std::vector<StateIndex>;
    static constexpr std::size_t states_at_once = 16;

    struct Listed {
        std::vector<Edge> edges;  // once they are numbered, their targets are indexes
        Word state = 0;
        bool is_idle = false;
        bool has_all = false;
    };
    struct alignas(64) Worker {
        std::unique_ptr<ThreadReader> reader;
        std::vector<Listed> listed = std::vector<Listed>(states_at_once);
        Unsettled unsettled;
    };

    [[nodiscard]] Threads hopes(StateIndex state) const { return hopes_[state].load(std::memory_order_relaxed); }
    [[nodiscard]] Threads bit_of(int thread) const {
        return thread < first_thread_ || thread >= first_thread_ + width ? 0 : 1U << (thread - first_thread_);
    }

    void sweep_run(Worker& worker, std::size_t run) {
        if (!worker.reader) worker.reader = readers_->make();
        const std::span<const Word> words = states_->roll().run(run);
        worker.unsettled.clear();
        for (std::size_t end = words.size(); end > 0;) {
            const std::size_t count = std::min(end, states_at_once);
            end -= count;
            for (std::size_t place = 0; place < count; ++place) {
                Listed& listed = worker.listed[place];
                listed.state = words[end + place];
                listed.is_idle = worker.reader->is_idle(listed.state);
                if (listed.is_idle) continue;
                listed.has_all = worker.reader->some_edges(listed.state, listed.edges);
                for (const Edge& edge : listed.edges) states_->prefetch(edge.target);
            }
            for (Listed& listed : std::span(worker.listed).first(count)) {
                if (!listed.is_idle) number(listed);
            }
            for (std::size_t place = count; place-- > 0;) {
                if (worker.listed[place].is_idle) continue;
                judge(worker, worker.listed[place], static_cast<StateIndex>((run * Roll::run_size) + end + place));
            }
        }
        budget_->poll();
        const std::scoped_lock lock(mutex_);
        charge_.add(worker.unsettled.size() * sizeof(StateIndex));
        unsettled_[run] = worker.unsettled;
    }

    void number(Listed& listed) const {
        for (Edge& edge : listed.edges) {
            if (edge.kind != EdgeKind::next) continue;
            edge.target = edge.target == listed.state ? RollIndex::none : states_->find(edge.target, listed.has_all);
            if (edge.target != RollIndex::none) __builtin_prefetch(hopes_ + edge.target);
        }
    }

    void judge(Worker& worker, Listed& listed, StateIndex state) {
        Unsettled& unsettled = worker.unsettled;
        const std::size_t start = unsettled.size();
        unsettled.push_back(state);
        unsettled.push_back(0);
        Threads hopeful = follow(worker, listed);
        if (hopeful != everyone_ && !listed.has_all) {
            unsettled.resize(start + 2);
            worker.reader->edges(listed.state, listed.edges);
            listed.has_all = true;
            number(listed);
            hopeful |= follow(worker, listed);
        }
        if (hopeful != everyone_) {
            const std::span<const Standing> standings = worker.reader->standings(listed.state);
            for (int thread = 0; thread < std::ssize(standings); ++thread)
                hopeful |= standings[thread].is_owed_progress ? 0 : bit_of(thread);
        }
        hopes_[state].store(hopeful, std::memory_order_relaxed);
        unsettled[start + 1] = static_cast<StateIndex>(unsettled.size() - start - 2);
        if (hopeful == everyone_) unsettled.resize(start);
    }

    // Notes the successors that it looks at.
    Threads follow(Worker& worker, const Listed& listed) const {
        Threads hopeful = 0;
        for (const Edge& edge : listed.edges) {
            if (edge.kind != EdgeKind::next) return listed.has_all ? everyone_ : 0;
            if (const LabelFacts facts = worker.reader->facts(edge.label); facts.makes_progress)
                hopeful |= bit_of(facts.thread);
            if (const auto target = static_cast<StateIndex>(edge.target); target != RollIndex::none) {
                hopeful |= hopes(target);
                worker.unsettled.push_back(target);
            }
            if (hopeful == everyone_) break;
        }
        return hopeful;
    }

    bool sweep_again(Unsettled& run) {
        if (run.empty()) return false;
        budget_->poll();
        bool has_changed = false;
        auto kept = run.begin();
        for (auto next = run.begin(); next != run.end();) {
            const auto start = next;
            next += 2 + next[1];
            const Threads before = hopes(*start);
            Threads hopeful = before;
            for (auto target = start + 2; target != next && hopeful != everyone_; ++target) hopeful |= hopes(*target);
            hopes_[*start].store(hopeful, std::memory_order_relaxed);
            has_changed = has_changed || hopeful != before;
            if (hopeful != everyone_) kept = kept == start ? next : std::copy(start, next, kept);
        }
        run.erase(kept, run.end());
        return has_changed;
    }

    const RollIndex* states_;
    const ThreadReaders* readers_;
    Budget* budget_;
    int first_thread_;
    Threads everyone_;
    std::mutex mutex_;  // guards the charge
    Charge charge_;
    Pages pages_;
    std::atomic<Threads>* hopes_ = nullptr;  // those that can make progress, or are owed none
    std::vector<Unsettled> unsettled_;       // by run
};

}  // namespace

bool may_be_stuck(const RollIndex& states, const ThreadReaders& readers, Budget& budget) {
    for (int first = 0; first < readers.thread_count; first += HopeSweeper::width) {
        if (HopeSweeper(states, readers, first, budget).has_doubt()) return true;
    }
    return false;
}

}  // namespace interleave
