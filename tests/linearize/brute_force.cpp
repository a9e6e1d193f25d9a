#include "tests/linearize/brute_force.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <unordered_set>

namespace interleave::linearize {
namespace {

using Small = std::int16_t;
constexpr int most_calls_tried = 4;
constexpr Small nobody = -1;
constexpr Small invalid_operation = -1;
constexpr Small lock_not_held = -2;

struct PlannedCall {
    int thread = 0;
    const Method* method = nullptr;
    int argument = 1;
};

struct Heap {
    std::array<Small, 2> fields{};
    Small owner = nobody;
    Small depth = 0;
    Small permits = 0;
};

struct Activation {
    enum Stage : Small { not_begun, entering, running, leaving, returning, returned };
    Stage stage = not_begun;
    Small next = 0;
    Small r = 0;       // and at last its result, or an exception
    Small before = 0;  // a bit for each call that had returned when it began
};

bool enter(Heap& heap, int thread) {
    if (heap.owner != nobody && heap.owner != thread) return false;
    heap.owner = static_cast<Small>(thread);
    ++heap.depth;
    return true;
}

bool leave(Heap& heap, int thread) {
    if (heap.owner != thread) return false;
    if (--heap.depth == 0) heap.owner = nobody;
    return true;
}

// These are false if the call is blocked.
bool run_statement(const PlannedCall& call, Activation& own, Heap& heap) {
    using Kind = Statement::Kind;
    const Statement& statement = call.method->body[own.next++];
    Small& field = heap.fields[statement.field];
    const auto finish = [&](Small result) {
        own.r = result;
        own.stage = Activation::leaving;
    };
    if (own.next == std::ssize(call.method->body)) own.stage = Activation::leaving;
    switch (statement.kind) {
        case Kind::read: own.r = field; break;
        case Kind::write: field = static_cast<Small>(own.r + call.argument); break;
        case Kind::clear: field = 0; break;
        case Kind::exchange: own.r = std::exchange(field, static_cast<Small>(call.argument)); break;
        case Kind::swap_if_r: own.r = field == own.r ? field++ : field; break;
        case Kind::return_if:
        case Kind::throw_if:
            if (own.r == statement.constant) finish(statement.kind == Kind::throw_if ? invalid_operation : own.r);
            break;
        case Kind::spin_while: return field != statement.constant;
        case Kind::enter: return enter(heap, call.thread);
        case Kind::exit:
            if (!leave(heap, call.thread)) finish(lock_not_held);
            break;
        case Kind::take: return heap.permits-- > 0;
        case Kind::give: ++heap.permits; break;
    }
    return true;
}

bool advance(const PlannedCall& call, Activation& own, Heap& heap) {
    if (own.stage == Activation::running) return run_statement(call, own, heap);
    if (own.stage == Activation::entering && call.method->is_locked && !enter(heap, call.thread)) return false;
    if (own.stage == Activation::leaving && call.method->is_locked && !leave(heap, call.thread)) own.r = lock_not_held;
    own.stage = static_cast<Activation::Stage>(own.stage + 1);
    return true;
}

std::optional<Small> run_alone(const PlannedCall& call, Heap& heap) {
    Activation own;
    while (own.stage != Activation::returned) {
        if (!advance(call, own, heap)) return std::nullopt;
    }
    return own.r;
}

class ScenarioCheck {
public:
    ScenarioCheck(const Heap& start, const std::vector<PlannedCall>& calls) : start_(start), calls_(calls) {}

    bool has_wrong_run() { return leads_to_wrong_run({.heap = start_}); }

private:
    struct Run {
        Heap heap;
        std::array<Activation, most_calls_tried> calls{};
    };

    bool leads_to_wrong_run(const Run& run) {
        if (!seen_.emplace(reinterpret_cast<const char*>(&run), sizeof run).second) return false;
        bool can_move = false;
        unsigned busy_threads = 0;
        for (std::size_t index = 0; index < calls_.size(); ++index) {
            const unsigned thread = 1U << calls_[index].thread;
            if (run.calls[index].stage == Activation::returned || (busy_threads & thread) != 0) continue;
            busy_threads |= thread;
            Run next = run;
            Activation& own = next.calls[index];
            for (std::size_t other = 0; own.stage == Activation::not_begun && other < calls_.size(); ++other)
                own.before =
                    static_cast<Small>(own.before | (run.calls[other].stage == Activation::returned ? 1 << other : 0));
            if (!advance(calls_[index], own, next.heap)) continue;
            can_move = true;
            if (leads_to_wrong_run(next)) return true;
        }
        return !can_move && !is_explained(run);
    }

    [[nodiscard]] bool is_explained(const Run& run) const {
        std::vector<std::size_t> order;
        for (std::size_t index = 0; index < calls_.size(); ++index) {
            if (run.calls[index].stage == Activation::returned) order.push_back(index);
        }
        do {
            if (explains(order, run)) return true;
        } while (std::ranges::next_permutation(order).found);
        return false;
    }

    [[nodiscard]] bool explains(const std::vector<std::size_t>& order, const Run& run) const {
        Heap heap = start_;
        int done = 0;
        for (const std::size_t index : order) {
            if ((run.calls[index].before & ~done) != 0 || run_alone(calls_[index], heap) != run.calls[index].r)
                return false;
            done |= 1 << index;
        }
        for (std::size_t index = 0; index < calls_.size(); ++index) {
            const Activation::Stage stage = run.calls[index].stage;
            Heap copy = heap;
            if (stage != Activation::not_begun && stage != Activation::returned && run_alone(calls_[index], copy))
                return false;
        }
        return true;
    }

    Heap start_;
    const std::vector<PlannedCall>& calls_;
    std::unordered_set<std::string> seen_;
};

class ScenarioLister {
public:
    ScenarioLister(const RandomClass& methods, int workers) : workers_(workers) {
        for (const Method& method : methods) {
            for (int argument = 1; argument <= (method.has_argument ? 2 : 1); ++argument)
                kinds_.push_back({0, &method, argument});
        }
    }

    bool has_wrong(const Heap& heap, int set_up_calls, int calls) {
        if (set_up_calls == 0 && calls == 0) return ScenarioCheck(heap, planned_).has_wrong_run();
        for (PlannedCall call : kinds_) {
            Heap after = heap;
            if (set_up_calls > 0 && run_alone(call, after) && has_wrong(after, set_up_calls - 1, calls)) return true;
            const int last = planned_.empty() ? 0 : planned_.back().thread;
            for (call.thread = std::max(last, 1); set_up_calls == 0 && call.thread <= std::min(last + 1, workers_);
                 ++call.thread) {
                planned_.push_back(call);
                const bool is_wrong = has_wrong(heap, 0, calls - 1);
                planned_.pop_back();
                if (is_wrong) return true;
            }
        }
        return false;
    }

private:
    int workers_;
    std::vector<PlannedCall> kinds_;
    std::vector<PlannedCall> planned_;
};

}  // namespace

std::optional<std::pair<int, int>> smallest_wrong_scenario(const RandomClass& methods, int workers, int calls,
                                                           int set_up_calls) {
    for (int made = 1; made <= calls; ++made) {
        for (int before = 0; before <= set_up_calls; ++before) {
            if (ScenarioLister(methods, workers).has_wrong({}, before, made)) return std::pair(made, before);
        }
    }
    return std::nullopt;
}

}  // namespace interleave::linearize
