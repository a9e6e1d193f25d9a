// What calls do when they are made one at a time, each by its own thread. Each answer is worked out once.
#pragma once
#include <cstdint>
#include <exception>
#include <set>
#include <unordered_map>

#include "solver/linearize/call_graph.h"

namespace interleave::linearize {

struct Effects {
    struct Return {
        OutcomeId outcome = 0;
        StateId state = 0;
        auto operator<=>(const Return&) const = default;
    };
    std::set<Return> returns;
    bool may_block = false;
    bool is_incomplete = false;  // a step was cut, so the call may do more than this
    bool operator==(const Effects&) const = default;
};

// The class can tell one worker from another, as a lock with an owner can.
class WorkersDiffer : public std::exception {
public:
    [[nodiscard]] const char* what() const noexcept override { return "it matters which worker makes a call"; }
};

class Specification {
public:
    // The machine is a plain one, of the harness.
    Specification(const runtime::Machine& machine, int workers, Budget& budget, Crew& crew)
        : graph_(machine, budget, crew), charge_(budget), workers_(workers) {}

    [[nodiscard]] StateId first() { return graph_.start_of(0); }
    // It lives as long as the specification.
    [[nodiscard]] const Effects& effects(StateId state, Call call);
    // The same, for a call that any worker may have made. Throws WorkersDiffer.
    [[nodiscard]] const Effects& effects_by_anyone(StateId state, Call call);

    [[nodiscard]] const std::string& text_of(OutcomeId outcome) const { return graph_.text_of(outcome); }
    [[nodiscard]] const std::set<program::Cut>& cuts() const { return cuts_; }
    // The operations that it has seen return, and not only throw or block.
    [[nodiscard]] const std::set<int>& returning() const { return returning_; }

private:
    [[nodiscard]] Effects work_out(StateId state, Call call);

    CallGraph graph_;
    Charge charge_;
    int workers_;
    std::unordered_map<std::uint64_t, Effects> known_;
    std::unordered_map<std::uint64_t, const Effects*> alike_;
    std::set<program::Cut> cuts_;
    std::set<int> returning_;
};

}  // namespace interleave::linearize
