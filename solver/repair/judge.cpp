// Applies the rules of repair from the cheapest to the dearest: the text, safety, then the runs.
#include "solver/repair/judge.h"

#include <algorithm>
#include <array>
#include <utility>

#include "solver/analysis/deadline.h"
#include "solver/analysis/level_wins.h"
#include "solver/repair/attempt.h"
#include "solver/repair/rules.h"
#include "solver/search/limited.h"
#include "src/describe/describe.h"
#include "src/io/terminal_text.h"

namespace interleave::repair {
namespace {

class Judge {
public:
    Judge(const Machine& original, const Machine& attempt, const SearchOptions& options, const Overrides& overrides)
        : original_(original),
          attempt_(attempt),
          before_(original_.program()),
          after_(attempt_.program()),
          overrides_(overrides),
          stated_(read_work(original_.program(), overrides)),
          deadline_(options),
          judgement_{.machine = attempt} {}

    RepairJudgement judge() && {
        if (refuses_text() || refuses_safety()) return std::move(judgement_);
        if (judgement_.solution.verdict == Verdict::unknown) {
            give_up(judgement_.solution.reason.value_or(Reason::interrupted));
        } else if (const std::optional<Reason> limit = limit_reached_by([&] { judge_runs(); })) {
            give_up(*limit);
        }
        return std::move(judgement_);
    }

private:
    void point_at(Span span) {
        judgement_.span = span;
        judgement_.line = attempt_.program().source.position(span.begin).line;
    }

    bool refuses(std::optional<Breach> breach) {
        if (!breach) return false;
        judgement_.verdict = RepairVerdict::refused;
        judgement_.rule = breach->rule;
        judgement_.message = std::move(breach->message);
        const std::string purpose = purpose_of(original_.program());
        if (breach->rule == RepairRule::work && !purpose.empty())
            judgement_.message += " The program's work: " + purpose;
        point_at(breach->span);
        return true;
    }

    template <class Rule>
    bool refuses_a_thread(Rule rule) {
        for (const ThreadId thread : attempt_.threads()) {
            if (refuses(rule(ThreadPair{thread, &before_, &after_}))) return true;
        }
        return false;
    }

    bool refuses_text() {
        return refuses(compare_sections(original_.program(), attempt_.program())) || refuses_a_thread(compare_sites) ||
               refuses_a_thread(find_emptied) ||
               refuses(compare_first_values(roles_under(stated_, before_), original_.program(), attempt_.program()));
    }

    bool refuses_safety() {
        judgement_.solution = solve(attempt_, {.search = deadline_.options()});
        return judgement_.has_attack() && refuses(attack_breach(RepairRule::safety));
    }

    [[nodiscard]] Breach attack_breach(RepairRule rule) const {
        const Solution& attack = judgement_.solution;
        Replay end = std::get<Replay>(replay(attempt_, attack.trace));
        end.outcome = Outcome::won;
        end.win = attack.win;
        if (attack.victim) end.victim = attack.victim;
        return {rule, place_of(end),
                "The solver wins by " + std::string(name_of(attack.win.value_or(WinKind::stuck))) + " in " +
                    counted(attack.trace.moves.size(), "move") + ". " + explain_win(attempt_, end)};
    }

    [[nodiscard]] Span place_of(const Replay& end) const {
        if (end.win == WinKind::property) return attempt_.program().properties.at(end.property).span();
        if (end.program_ended && end.last) return end.last->statement;
        const std::optional<int> broken = attempt_.broken_invariant(end.state);
        if (broken && end.win == WinKind::invariant) return attempt_.program().invariants[*broken].span;
        for (const ThreadId thread : threads_of_win(attempt_, end)) {
            if (const std::optional<Span> statement = active_statement(attempt_, end.state, thread)) return *statement;
        }
        return {};
    }

    void judge_runs() {
        Program original = original_.program();
        original.headers.rules = attempt_.rules();
        Budget budget(deadline_.options());
        const Comparison both(Machine(std::move(original)), before_, attempt_, after_, stated_, budget);
        if (refuses_threads(both) || refuses_whole(both)) return;
        judgement_.verdict = RepairVerdict::accepted;
        judgement_.solution.states = both.after().recording.level().graph().size();
        judgement_.message = "The repair is safe: no schedule breaks it in any of its " +
                             counted(judgement_.solution.states, "state") + ".";
    }

    bool refuses_threads(const Comparison& both) {
        const auto breaks = [&](auto rule) {
            return refuses_a_thread([&](const ThreadPair& thread) { return rule(both, thread.index); });
        };
        return refuses_a_thread([&](const ThreadPair& thread) { return stuck_breach(both, thread); }) ||
               std::ranges::any_of(
                   std::array{compare_reach, compare_work, compare_ends, compare_sources, compare_output}, breaks);
    }

    bool refuses_whole(const Comparison& both) {
        return std::ranges::any_of(
                   std::array{compare_totals, compare_results, compare_signals, compare_order, compare_exclusion},
                   [&](auto rule) { return refuses(rule(both)); }) ||
               std::ranges::any_of(stated_.claims,
                                   [&](const Claim& claim) { return refuses(hold_to_claim(both, claim, overrides_)); });
    }

    // Only a thread that was written to loop for ever without progress may do so. One that the bug
    // always stopped short of its progress has no such excuse.
    std::optional<Breach> stuck_breach(const Comparison& both, const ThreadPair& thread) {
        const auto progress_in = [&](const Version& version) {
            return version.recording.acts_where(
                [&](const Act& act) { return act.thread == thread.index && act.makes_progress; });
        };
        if (attempt_.program().threads[thread.index].is_background ||
            (thread.before().has_endless_loop && !both.before().runs.can(progress_in(both.before())))) {
            return std::nullopt;
        }
        const LevelGraph& level = both.after().recording.level();
        const std::optional<StateIndex> stuck = both.after().runs.first_trap(thread.index, progress_in(both.after()));
        if (!stuck) return std::nullopt;
        Solution& attack = judgement_.solution;
        attack.verdict = Verdict::winnable;
        attack.win = WinKind::stuck;
        attack.victim = ThreadId{thread.index};
        attack.trace = {.moves = moves_along(level, path_to(level.graph(), *stuck))};
        Program with_stuck = attempt_.program();
        with_stuck.headers.rules.goals.add(WinKind::stuck);
        judgement_.machine.emplace(std::move(with_stuck));
        return attack_breach(RepairRule::progress);
    }

    void give_up(Reason reason) {
        judgement_.solution.verdict = Verdict::unknown;
        judgement_.solution.reason = reason;
        judgement_.message = reason == Reason::interrupted
                                 ? "The search was interrupted."
                                 : "The search reached its limit on " + std::string(name_of(reason)) + ".";
        if (reason != Reason::capacity) return;
        judgement_.message =
            "No attack was found, but there is no proof while a queue or cache can grow past Capacity.";
        std::ignore = limit_reached_by([&] { name_the_cut(); });
    }

    void name_the_cut() {
        Budget budget(deadline_.options());
        const LevelGraph level(attempt_, attempt_.first_state(), budget);
        for (StateIndex state = 0; state < level.graph().size(); ++state) {
            if (!has_cut_move(level.graph(), state)) continue;
            for (const Transition& transition : attempt_.transitions(level.state(state))) {
                if (transition.report.result != MoveResult::cut) continue;
                judgement_.message =
                    "No attack was found, but there is no proof: " + transition.report.cause +
                    ". The repair must keep it bounded: make the thread wait, or hold back, while it is full.";
                return point_at(transition.report.statement);
            }
        }
    }

    Machine original_;
    Machine attempt_;
    ProgramOutline before_;
    ProgramOutline after_;
    Overrides overrides_;
    StatedWork stated_;
    Deadline deadline_;
    RepairJudgement judgement_;
};

}  // namespace
}  // namespace interleave::repair

namespace interleave {

RepairJudgement judge_repair(const Machine& original, const std::string& name, std::string_view bytes,
                             const SearchOptions& options, const Overrides& overrides) {
    return repair::Judge(original, Machine(load_attempt(original.program(), name, bytes, overrides)), options,
                         overrides)
        .judge();
}

std::string_view name_of(RepairVerdict verdict) {
    constexpr std::array<std::string_view, 3> names = {"accepted", "refused", "unknown"};
    return names.at(static_cast<std::size_t>(verdict));
}

std::string_view name_of(RepairRule rule) {
    constexpr std::array<std::string_view, 8> names = {"threads", "invariant", "checks", "shortcuts",
                                                       "safety",  "reach",     "work",   "progress"};
    return names.at(static_cast<std::size_t>(rule));
}

}  // namespace interleave
