// Runs each of a level's searches on the team, and keeps the whole run to its limits.
#include "solver/distributed/shared_solve.h"

#include <algorithm>
#include <stdexcept>

#include "solver/distributed/journal.h"
#include "solver/level/packing.h"
#include "solver/plan/level_search.h"
#include "solver/search/host.h"
#include "solver/search/limited.h"

namespace interleave {
namespace {

// A rank's part of its host. Time, interrupts and states are left out: those limits wait for the end of
// a round, where the search can be saved.
SearchOptions share_of_host(const SearchOptions& asked, unsigned ranks_on_host) {
    return {.workers = asked.workers == 0 ? usable_cores(ranks_on_host) : asked.workers,
            .max_memory = asked.max_memory.value_or(default_memory(ranks_on_host))};
}

PassOutcome outcome_of(const SearchResult& result) {
    Report report{.now = {result.states, result.transitions}, .first_cut = result.first_cut.value_or(never)};
    for (const FoundWin& found : result.wins) report.cheapest[static_cast<std::uint8_t>(found.win)] = found.cost;
    return {report};
}

SearchResult result_of(const PassOutcome& outcome) {
    if (outcome.has_outgrown != 0) throw WordOutgrown();
    const Report& report = outcome.report;
    SearchResult result{.states = report.now.states, .transitions = report.now.transitions};
    if (report.first_cut != never) result.first_cut = report.first_cut;
    for (std::size_t win = 0; win < report.cheapest.size(); ++win) {
        if (report.cheapest[win] != never) result.wins.push_back({static_cast<WinCode>(win), report.cheapest[win]});
    }
    return result;
}

class SharedRun final : public SearchHost {
public:
    SharedRun(const Machine& machine, const SolveOptions& options, Cluster& cluster,
              const std::optional<CheckpointOptions>& checkpoint)
        : machine_(&machine), options_(options), team_(cluster), limits_(watched(options.search)) {
        options_.search = share_of_host(options.search, cluster.ranks_on_host());
        if (checkpoint) journal_.emplace(machine, options, *checkpoint, team_, limits_);
    }

    SharedSolution run() {
        SharedSolution shared{solve_here()};
        Solution& solution = shared.solution;
        // A rank may have met a limit since the last exchange, and then none has a proof.
        std::optional<Reason> limit = solution.reason == Reason::capacity ? std::nullopt : solution.reason;
        if (solution.stopped_by) limit = solution.stopped_by;
        if (!limit) {
            limit = limit_reached_by([&] {
                for (const Parcel& parcel : team_.gather({team_.bytes_sent()})) shared.bytes_sent += parcel.front();
            });
        }
        if (limit) {
            solution = ended_by(team_.give_up(*limit), solution);
        } else if (journal_) {
            journal_->clear();
        }
        return shared;
    }

private:
    Solution ended_by(Reason limit, const Solution& found) {
        // A scheduler that stops a saved search soon kills it, and the next run goes on to the shortest win.
        const bool is_paused = journal_ && limit == Reason::interrupted;
        const bool owes_trace = has_met_win_ && !found.win && team_.rank() == 0 && !is_paused;
        const Solution won = owes_trace ? solve_for_any_win(*machine_, options_for_one_rank()) : found;
        return {.verdict = won.win ? Verdict::winnable : Verdict::unknown,
                .win = won.win,
                .reason = won.win ? std::nullopt : std::optional(limit),
                .trace = won.trace,
                .states = found.states,
                .transitions = found.transitions,
                .seconds = limits_.seconds(),
                .reductions = found.reductions,
                .stopped_by = won.win ? std::optional(limit) : std::nullopt};
    }

    [[nodiscard]] SolveOptions options_for_one_rank() const {
        SolveOptions options = options_;
        options.search.max_states = max_states_;
        options.search.is_interrupted = limits_.options().is_interrupted;
        options.search.timeout = limits_.options().timeout;
        return options;
    }

    Solution solve_here() {
        try {
            return solve_with(*machine_, options_, std::bind_front(&SharedRun::search, this));
        } catch (const InputError&) {
            team_.give_up(Reason::interrupted);  // a rank that met a limit first is waiting to say so
            throw;
        }
    }

    // Progress shows the memory of all ranks, and only on the first.
    SearchOptions watched(SearchOptions options) {
        options.max_states.reset();
        if (team_.rank() != 0) options.on_progress = nullptr;
        if (!options.on_progress) return options;
        options.on_progress = [this, show = options.on_progress](Progress progress) {
            progress.bytes = bytes_;
            show(progress);
        };
        return options;
    }

    SearchResult search(StateSpace& space, Vocabulary& vocabulary, Budget& budget, Wanted wanted) {
        // These two may number a few parts, which every rank must do before anything else.
        std::ignore = space.first();
        std::ignore = space.expander();
        if (journal_) journal_->begin_search(space);
        const auto pass = [&](KeepLayers keep) -> LayeredResult {
            if (const auto outcome = journal_ ? journal_->begin_pass(keep) : std::nullopt) return {result_of(*outcome)};
            phase_ = keep == KeepLayers::always ? "retracing the win" : "searching";
            SharedBreadthFirst shared(space, budget, wanted, keep, {&team_, &vocabulary, this});
            return finish(shared, vocabulary);
        };
        const auto noted_pass = [&](KeepLayers keep) {
            LayeredResult found = pass(keep);
            has_met_win_ = has_met_win_ || !found.result.wins.empty();
            return found;
        };
        return search_by_layers(space, budget, wanted, noted_pass, [this](std::vector<Word>& marks) { pool(marks); });
    }

    LayeredResult finish(SharedBreadthFirst& shared, const Vocabulary& vocabulary) {
        LayeredResult found;
        try {
            found = shared.run_shared();
        } catch (const WordOutgrown&) {
            if (journal_) journal_->finish_pass({.has_outgrown = 1});
            throw;
        }
        SearchResult& result = found.result;
        if (!result.limit && result.states > max_states_)
            result = {.limit = Reason::states, .states = max_states_, .transitions = result.transitions};
        result.states = std::min(result.states, max_states_);
        if (result.limit) return found;
        const std::vector<Parcel> sizes = team_.gather({vocabulary.size()});
        if (std::ranges::count(sizes, sizes.front()) != std::ssize(sizes)) {
            throw std::logic_error("the ranks have numbered states in different ways");
        }
        if (journal_) journal_->finish_pass(outcome_of(result));
        return found;
    }

    // Every rank holds all the marks, so there is a bound on them.
    void pool(std::vector<Word>& marks) {
        constexpr std::size_t most_marks = std::size_t{1} << 16;
        limits_.poll();
        if (team_.size() == 1) return;
        std::ranges::sort(marks);
        marks.resize(std::min(marks.size(), 1 + (most_marks / team_.size())));
        const std::vector<Parcel> all = team_.gather(marks);
        marks.clear();
        for (const Parcel& parcel : all) marks.insert(marks.end(), parcel.begin(), parcel.end());
    }

    void add_wishes(Report& own, const Report& merged, Cost cost) override {
        bytes_ = merged.bytes;
        std::optional<Reason> stop = limit_reached_by(
            [&] { limits_.poll({phase_, merged.now.states, merged.now.transitions, cost % major_cost}); });
        // A win in this layer is within the limit, so the layer is finished first.
        if (!stop && merged.at_layer_start.states > max_states_) stop = Reason::states;
        own.stop = stop ? static_cast<std::uint64_t>(*stop) + 1 : 0;
        own.wants_save = team_.rank() == 0 && journal_ && journal_->is_due() ? 1 : 0;
    }

    void note_lesson(Word state) override {
        if (journal_) journal_->note_lesson(state);
    }
    void save(SharedBreadthFirst& search) override {
        if (journal_) journal_->save(search);
    }
    bool restore(SharedBreadthFirst& search) override { return journal_ && journal_->restore(search); }

    const Machine* machine_;
    SolveOptions options_;
    std::uint64_t max_states_ = options_.search.max_states.value_or(never);
    Team team_;
    Budget limits_;
    std::optional<Journal> journal_;
    std::string_view phase_;
    std::uint64_t bytes_ = 0;
    bool has_met_win_ = false;
};

}  // namespace

std::optional<std::string> obstacle_to_sharing(const Machine& machine, const SolveOptions& options) {
    for (const WinKind kind : {WinKind::stuck, WinKind::starvation, WinKind::property}) {
        if (machine.rules().goals.has(kind)) return "the goal `" + std::string(name_of(kind)) + "`";
    }
    if (options.search.strategy == Strategy::dfs) return "`--strategy dfs`";
    return std::nullopt;
}

SharedSolution solve_shared(const Machine& machine, const SolveOptions& options, Cluster& cluster,
                            const std::optional<CheckpointOptions>& checkpoint) {
    if (const auto obstacle = obstacle_to_sharing(machine, options)) {
        throw InputError("a shared or saved search can't have " + *obstacle);
    }
    return SharedRun(machine, options, cluster, checkpoint).run();
}

}  // namespace interleave
