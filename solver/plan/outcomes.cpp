#include "solver/plan/outcomes.h"

#include <algorithm>
#include <map>
#include <queue>
#include <stdexcept>
#include <unordered_map>

#include "solver/level/level_space.h"
#include "solver/plan/output_tree.h"
#include "solver/reduce/dead_locals.h"
#include "solver/search/limited.h"
#include "src/machine/state_rules.h"

namespace interleave {
namespace {

// A state with what was printed on the way, and where switches count, who moved last.
struct Visit {
    Word word = 0;
    OutputTree::Id output = 0;
    std::int32_t actor = -1;
    bool operator==(const Visit&) const = default;
};

struct VisitHash {
    std::size_t operator()(const Visit& visit) const {
        constexpr std::uint64_t odd = 0x9E3779B97F4A7C15;
        return static_cast<std::size_t>((((visit.word * odd) + visit.output) * odd) + visit.actor);
    }
};

struct Arrival;
using Reached = std::pair<const Visit, Arrival>;

// The cheapest known way to somewhere.
struct Arrival {
    Cost cost = 0;
    const Reached* from = nullptr;
    std::uint32_t label = 0;
    bool has_ended = false;
};

bool nobody_is_owed(const Machine& machine, const State& state) {
    return std::ranges::none_of(machine.threads(), [&](ThreadId thread) {
        const ThreadState& own = state.threads[thread];
        return own.pc == ThreadState::not_started || private_standing(machine, thread, own).is_owed_progress;
    });
}

// Dijkstra's algorithm. Of equally cheap visits the older goes first, so the result is the same on every run.
class OutcomeSearch {
public:
    OutcomeSearch(LevelSpace& level, Minimize minimize, Budget& budget)
        : level_(level),
          expander_(level.expander()),
          minimize_(minimize),
          budget_(budget),
          charge_(budget),
          outputs_(budget) {}

    void run() {
        reach({level_.first()}, {.has_ended = nobody_is_owed(level_.machine(), level_.state(level_.first()))});
        for (std::uint64_t expanded = 0; !open_.empty(); ++expanded) {
            const auto [cost, order, next] = open_.top();
            open_.pop();
            if (cost == next->second.cost) expand(*next);
            if (expanded % 256 == 0 || reached_.size() > budget_.max_states())
                budget_.poll({.phase = "searching", .states = reached_.size(), .transitions = transitions_});
        }
    }

    [[nodiscard]] std::size_t output_count() const { return outputs_.size(); }

    [[nodiscard]] Outcomes result() const {
        Outcomes found{
            .bounds_staleness = level_.has_forgotten(), .states = reached_.size(), .transitions = transitions_};
        if (met_cut_) found.reason = Reason::capacity;
        for (const auto& [key, arrival] : endings_) {
            RunOutcome& outcome = found.all.emplace_back(RunOutcome{.output = outputs_.lines_of(key.second)});
            if (key.first != no_win) outcome.ending = static_cast<WinKind>(key.first);
            for (const Arrival* at = &arrival; at->from != nullptr; at = &at->from->second)
                outcome.trace.moves.push_back(labels_.at(at->label).move);
            std::ranges::reverse(outcome.trace.moves);
        }
        std::ranges::sort(found.all, {}, [](const RunOutcome& each) { return std::tie(each.ending, each.output); });
        return found;
    }

private:
    void expand(const Reached& here) {
        const auto& [visit, arrival] = here;
        const WinCode win = expander_->edges(visit.word, edges_);
        if (win != no_win || arrival.has_ended) note_ending(win, visit.output, arrival);
        for (const Edge& edge : edges_) {
            met_cut_ = met_cut_ || edge.kind == EdgeKind::cut;
            if (edge.kind != EdgeKind::cut) follow(here, edge);
        }
    }

    void follow(const Reached& here, const Edge& edge) {
        ++transitions_;
        const auto& [visit, arrival] = here;
        const MoveLabel& label = label_of(edge);
        const OutputTree::Id output = outputs_.after(visit.output, label.output);
        const bool is_switch = visit.actor >= 0 && visit.actor != edge.actor;
        Arrival next{arrival.cost + 1 + (is_switch ? major_cost : 0), &here, edge.label, arrival.has_ended};
        if (edge.kind == EdgeKind::end) {
            note_ending(edge.win, output, next);
            return;
        }
        // A thread's last step makes progress, and only that or a write-through lets FINALLY start.
        if (!next.has_ended && (label.makes_progress || label.move.kind == MoveKind::write_through))
            next.has_ended = nobody_is_owed(level_.machine(), level_.state(edge.target));
        reach({edge.target, output, minimize_ == Minimize::switches ? edge.actor : -1}, next);
    }

    void reach(const Visit& visit, const Arrival& arrival) {
        constexpr std::size_t bytes_of_a_visit = 112;
        const auto [known, is_new] = reached_.try_emplace(visit, arrival);
        if (!is_new && known->second.cost <= arrival.cost) return;
        known->second = arrival;
        open_.emplace(arrival.cost, ++order_, &*known);
        charge_.add(bytes_of_a_visit);
    }

    void note_ending(WinCode win, OutputTree::Id output, const Arrival& arrival) {
        const auto [known, is_new] = endings_.try_emplace({win, output}, arrival);
        if (arrival.cost < known->second.cost) known->second = arrival;
        // It will be written out in full.
        if (is_new) charge_.add(((arrival.cost % major_cost) * sizeof(Move)) + outputs_.bytes_of(output));
    }

    const MoveLabel& label_of(const Edge& edge) {
        while (labels_.size() <= edge.label)
            labels_.push_back(level_.parts().label(static_cast<std::uint32_t>(labels_.size())));
        return labels_[edge.label];
    }

    using Open = std::tuple<Cost, std::uint64_t, const Reached*>;

    LevelSpace& level_;
    std::unique_ptr<Expander> expander_;
    Minimize minimize_;
    Budget& budget_;
    Charge charge_;
    OutputTree outputs_;
    std::unordered_map<Visit, Arrival, VisitHash> reached_;
    std::priority_queue<Open, std::vector<Open>, std::greater<>> open_;
    std::map<std::pair<WinCode, OutputTree::Id>, Arrival> endings_;
    std::vector<MoveLabel> labels_;
    std::vector<Edge> edges_;
    std::uint64_t order_ = 0;
    std::uint64_t transitions_ = 0;
    bool met_cut_ = false;
};

void confirm_ending(const Machine& machine, const RunOutcome& outcome) {
    const auto played = replay(machine, outcome.trace);
    const auto* end = std::get_if<Replay>(&played);
    if (end == nullptr || end->win != outcome.ending ||
        !(end->win || end->program_ended || nobody_is_owed(machine, end->state)))
        throw std::logic_error("the solver found an outcome that the rules do not confirm");
}

}  // namespace

Machine machine_for_outcomes(Program program) {
    Goals& goals = program.headers.rules.goals = {};
    for (const WinRow& row : win_rows) {
        if (row.won_by == WonBy::step || row.kind == WinKind::deadlock) goals.add(row.kind);
    }
    return Machine(std::move(program));
}

Outcomes outcomes_of(const Machine& machine, const SolveOptions& options) {
    Budget budget(options.search);
    const State first = machine.first_state();
    const PlainRules printing(machine, Narration::printed);
    const DeadLocals forgetful(machine, printing);
    const ThreadRules& rules = options.reduce == Reduce::none ? static_cast<const ThreadRules&>(printing) : forgetful;
    Outcomes found;
    const std::optional<Reason> early_limit = limit_reached_by([&] {
        with_enough_folding([&](Folding folding) {
            LevelSpace level({&machine, &rules, &first}, folding, budget);
            OutcomeSearch search(level, options.minimize, budget);
            const std::optional<Reason> limit = limit_reached_by([&] { search.run(); });
            found = search.result();
            if (!limit) return;
            found.reason = limit;
            found.growth = most_varied(machine, level.parts());
            if (search.output_count() > (found.growth ? found.growth->size : 1))
                found.growth = Growth{"the output", search.output_count()};
        });
    });
    if (early_limit) found.reason = early_limit;
    if (found.reason == Reason::capacity) found.growth = nearest_cut(machine, first, options.search);
    for (const RunOutcome& outcome : found.all) confirm_ending(machine, outcome);
    found.seconds = budget.seconds();
    return found;
}

std::string_view name_of_ending(std::optional<WinKind> ending) {
    return ending ? name_of(*ending) : "ends";
}

}  // namespace interleave
