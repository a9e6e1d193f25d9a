#include "solver/liveness/graph_facts.h"

#include <algorithm>

#include "solver/search/crew.h"
#include "solver/search/pages.h"

namespace interleave {

Labels::Labels(const ThreadGraph& threads) : threads_(&threads) {
    for (std::uint32_t id = 0; id < threads.label_count(); ++id) {
        facts_.push_back(threads.facts(id));
        has_stale_ = has_stale_ || !threads.stale_at(id).empty();
    }
}

Standings::Standings(const ThreadGraph& threads, Budget& budget) : threads_(threads.thread_count()), charge_(budget) {
    constexpr std::size_t states_at_once = 1 << 14;
    const StateGraph& graph = threads.graph();
    charge_.add(graph.size() * threads_);
    bytes_ = on_huge_pages<std::uint8_t>(graph.size() * threads_);
    bytes_.resize(graph.size() * threads_);
    Crew crew(budget.workers());
    std::vector<ThreadGraph::StandingReader> readers(crew.size());
    const std::size_t shares = (graph.expanded + states_at_once - 1) / states_at_once;
    crew.share(shares, shares > 2, [&](unsigned worker, std::size_t share) {
        ThreadGraph::StandingReader& read = readers[worker];
        if (!read) read = threads.standing_reader();
        const std::size_t end = std::min<std::size_t>(graph.expanded, (share + 1) * states_at_once);
        for (std::size_t state = share * states_at_once; state < end; ++state) {
            std::ranges::transform(read(graph.words[state]), bytes_.data() + (state * threads_), packed);
        }
        budget.poll();
    });
}

std::uint8_t Standings::packed(const Standing& standing) {
    return (standing.has_step ? has_step : 0) | (standing.has_timed_wait ? has_timed_wait : 0) |
           (standing.has_pending_write ? has_pending_write : 0) | (standing.is_owed_progress ? is_owed_progress : 0) |
           (standing.at_noncritical_section ? at_noncritical_section : 0);
}

}  // namespace interleave
