#include "solver/linearize/specification.h"

#include <algorithm>
#include <unordered_set>

namespace interleave::linearize {
namespace {

std::uint64_t key_of(StateId state, Call call) {
    return std::uint64_t{state} << 32 | static_cast<std::uint32_t>(call.operation << 8 | call.caller);
}

}  // namespace

const Effects& Specification::effects(StateId state, Call call) {
    const std::uint64_t key = key_of(state, call);
    if (const auto known = known_.find(key); known != known_.end()) return known->second;
    charge_.add(3 * sizeof(Effects));
    return known_.emplace(key, work_out(state, call)).first->second;
}

const Effects& Specification::effects_by_anyone(StateId state, Call call) {
    if (call.caller == 0) return effects(state, call);
    const std::uint64_t key = key_of(state, call);
    if (const auto known = alike_.find(key); known != alike_.end()) return *known->second;
    const Effects& own = effects(state, call);
    for (int worker = 1; worker <= workers_; ++worker) {
        if (worker != call.caller && work_out(state, {worker, call.operation}) != own) throw WorkersDiffer();
    }
    return *(alike_[key] = &own);
}

// The threads that the class has started may move before the call and during it.
Effects Specification::work_out(StateId state, Call call) {
    Effects effects;
    std::vector<std::pair<StateId, bool>> found{{state, false}};
    std::unordered_set<StateId> seen{state};
    for (std::size_t next = 0; next < found.size(); ++next) {
        const auto [from, has_begun] = found[next];
        for (const Edge& edge : graph_.edges(from)) {
            const Label& label = *edge.label;
            if (label.call && label.call != call) continue;
            if (!label.continues()) {
                effects.is_incomplete = true;
                cuts_.insert(label.cut);
            } else if (!label.outcomes.empty()) {
                effects.returns.insert({label.outcomes.front(), edge.target});
                if (text_of(label.outcomes.front()).starts_with("returns")) returning_.insert(call.operation);
            } else if (seen.insert(edge.target).second) {
                found.emplace_back(edge.target, has_begun || label.call);
            }
        }
    }
    effects.may_block = std::any_of(found.rbegin(), found.rend(), [&](const std::pair<StateId, bool>& each) {
        return each.second && graph_.is_stuck(each.first);
    });
    return effects;
}

}  // namespace interleave::linearize
