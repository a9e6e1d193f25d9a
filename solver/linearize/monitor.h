// Follows a history, and knows every order of its calls that explains it so far.
#pragma once
#include <cstdint>
#include <optional>
#include <unordered_map>
#include <utility>
#include <vector>

#include "solver/linearize/specification.h"

namespace interleave::linearize {

// Histories that leave the same explanations have the same number, so the search takes them for one.
using KnowledgeId = std::uint32_t;

// An automaton that is built as it is asked. A call is put into an order only when it or another returns.
class Monitor {
public:
    static constexpr KnowledgeId first = 0;

    struct Begun {
        KnowledgeId next = 0;
        std::size_t slot = 0;  // of the call, among those that are open. Those from there on have moved up
    };

    // Outcomes are those of `runs`. Unless workers have numbers of their own, any member may throw WorkersDiffer.
    Monitor(Specification& specification, const CallGraph& runs, bool workers_have_numbers, Budget& budget);

    [[nodiscard]] Begun begin(KnowledgeId from, Call call);
    // Nothing if no order explains it.
    [[nodiscard]] std::optional<KnowledgeId> finish(KnowledgeId from, std::size_t slot, OutcomeId outcome);
    // Whether some order has all the calls that have returned, and each open call blocks after it.
    [[nodiscard]] bool may_block(KnowledgeId knowledge);

private:
    // Pairs of numbers of one object: in the specification, and in the run. Sorted.
    using Naming = std::vector<std::pair<int, int>>;

    struct Explanation {
        StateId state = 0;
        std::vector<OutcomeId> outcomes;  // for each open call, the one that it has if it is in the order already
        Naming naming;
        auto operator<=>(const Explanation&) const = default;
    };

    struct Knowledge {
        std::vector<Call> open;                 // sorted
        std::vector<Explanation> explanations;  // sorted. With none, a cut has left it unknown what is right
    };

    [[nodiscard]] const Effects& effects(StateId state, Call call);
    [[nodiscard]] std::optional<KnowledgeId> work_out(KnowledgeId from, std::size_t slot, OutcomeId outcome);
    [[nodiscard]] KnowledgeId number_of(const Knowledge& knowledge);
    [[nodiscard]] Knowledge knowledge_of(KnowledgeId number);

    Specification& specification_;
    const CallGraph& runs_;
    bool workers_have_numbers_;
    Charge charge_;
    program::RowStore known_;
    program::Row row_;
    std::unordered_map<std::uint64_t, Begun> begun_;
    std::unordered_map<std::uint64_t, std::optional<KnowledgeId>> finished_;
    std::unordered_map<KnowledgeId, bool> blocked_;
};

}  // namespace interleave::linearize
