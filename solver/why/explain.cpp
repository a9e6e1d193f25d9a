// The study of a trace, on either machine.
#include <algorithm>
#include <utility>

#include "solver/search/limited.h"
#include "solver/why/scripts.h"
#include "solver/why/wording.h"
#include "src/io/terminal_text.h"

namespace interleave::why {
namespace {

// Each switch costs a few plays of the whole trace.
bool is_affordable(const Trace& outline, std::uint64_t most_moves) {
    constexpr std::uint64_t plays_per_switch = 3;
    constexpr std::uint64_t other_plays = 40;
    return outline.moves.size() * (other_plays + (plays_per_switch * count_switches(outline.moves))) <= most_moves;
}

class Study {
public:
    Study(Run& run, const Trace& outline, const Ending& ending, std::uint64_t most_moves)
        : run_(&run),
          outline_(&outline),
          ending_(ending),
          most_work_(2 * most_moves),
          replayer_(run, outline, ending.win),
          wording_(run, replayer_, ending.win) {}

    Explanation explain() {
        const bool is_cut_short = limit_reached_by([&] { has_a_loop() ? study_loop() : study_line(); }).has_value();
        const auto place_of = [](const Cause& cause) {
            return cause.switch_before ? cause.switch_before : cause.accesses.back().move;
        };
        std::ranges::stable_sort(causes_, {}, place_of);
        Explanation explanation{.is_complete = !is_cut_short};
        if (has_a_loop()) {
            explanation.summary = summary_of_loop();
        } else if (is_cut_short) {
            explanation.summary = causes_.empty() ? "It would take too long to tell which context switches matter."
                                                  : "More may matter than this, but it would take too long to tell.";
        } else {
            explanation.summary = summary();
        }
        explanation.causes = std::move(causes_);
        return explanation;
    }

private:
    // A whole run that comes to an end is studied like any other.
    [[nodiscard]] bool has_a_loop() const {
        const bool is_whole_run = outline_->loop == outline_->moves.size();
        return outline_->loop && !(ending_.win == WinKind::property && is_whole_run);
    }

    void keep_to_bound() const {
        if (replayer_.work() > most_work_) throw LimitReached(Reason::time);
    }

    bool add_race(const std::optional<Race>& race) {
        if (!race || race->late.front().thread < 0 || race->script[race->early].thread < 0) return false;
        Cause cause = wording_.of_race(*race);
        const std::optional<std::size_t> last = cause.accesses.back().move;
        if (last && cause.accesses.front().move.value_or(outline_->moves.size()) > *last) {
            has_met_a_new_race_ = true;
            return false;
        }
        const auto is_same = [&](const Cause& other) { return other.switch_before == cause.switch_before; };
        if (!cause.switch_before || std::ranges::none_of(causes_, is_same)) causes_.push_back(std::move(cause));
        return true;
    }

    void study_loop() {
        const std::size_t loop = outline_->loop.value_or(0);
        if (ending_.victim && add_race(lost_chance(replayer_, loop, *ending_.victim))) {
            // The switch that matters is the one to the rival, and that in the loop.
            std::size_t move = causes_.back().accesses.front().move.value_or(0);
            const std::vector<Move>& moves = outline_->moves;
            while (move > 0 && moves[move - 1].thread == moves[move].thread) --move;
            causes_.back().switch_before = move > 0 && move >= loop ? std::optional(move) : std::nullopt;
        }
    }

    // Joining turns can make a race that the trace did not have. That must not get the blame, so a script that is
    // nearer to the trace is studied in its place.
    void study_line() {
        if (!replayer_.play(replayer_.original(), Manner::exact).wins) throw LimitReached(Reason::states);
        const Script alike = simplified(replayer_, replayer_.original(), Manner::exact, most_work_);
        const Script simplest = simplified(replayer_, alike, Manner::free, most_work_);
        for (const Script* script : {&simplest, &alike, &replayer_.original()}) {
            causes_.clear();
            has_met_a_new_race_ = false;
            study_switches(*script);
            if (!has_met_a_new_race_) return;
        }
    }

    void study_switches(const Script& script) {
        for (std::size_t place = 0; place < script.size(); ++place) {
            const Cue& cue = script[place];
            keep_to_bound();
            if (cue.move && replayer_.is_unusual(cue) &&
                !replayer_.play(replayer_.without_oddity(script, place), Manner::free).wins)
                causes_.push_back(wording_.of_oddity(*cue.move));
            if (place > 0 && script[place - 1].thread != cue.thread)
                add_race(race_at(replayer_, script, place, script[place - 1].thread));
        }
        needs_no_interruption_ = causes_.empty();
        if (needs_no_interruption_) study_order(script);
    }

    // Where no thread has to be interrupted, it may still matter which goes first, or that none comes between.
    void study_order(const Script& script) {
        const std::vector<Turn> turns = turns_of(script);
        for (const Turn turn : turns) {
            if (adds_race_of_another(script, turn.begin)) return;
        }
        for (const Turn turn : turns) {
            for (std::size_t place = turn.begin + 1; place < turn.end; ++place) {
                if (adds_race_of_another(script, place)) return;
            }
        }
    }

    bool adds_race_of_another(const Script& script, std::size_t place) {
        return std::ranges::any_of(replayer_.threads_after(std::span(script).first(place)), [&](int thread) {
            keep_to_bound();
            return thread != script[place].thread && add_race(race_at(replayer_, script, place, thread));
        });
    }

    [[nodiscard]] std::string summary_of_loop() const {
        if (!ending_.victim) return "The run as a whole breaks it, so no one context switch is singled out.";
        const std::string victim = run_->name_of(*ending_.victim);
        if (outline_->loop == outline_->moves.size()) return "No thread has to move again, so " + victim + " waits on.";
        return causes_.empty()
                   ? "At no point in the loop could " + victim + " make progress by itself."
                   : "Each time round the loop, " + victim + " has a chance to make progress, and loses it.";
    }

    [[nodiscard]] std::string summary() const {
        const std::span<const Move> moves = outline_->moves;
        if (moves.empty()) return "It is broken before any move.";
        const int switches = count_switches(moves);
        const auto needed =
            std::ranges::count_if(causes_, [](const Cause& each) { return each.switch_before.has_value(); });
        std::string text;
        if (switches == 0) {
            text = "It takes no context switch: " + run_->name_of(moves.front().thread) + " does it alone.";
        } else if (needs_no_interruption_) {
            text = causes_.empty()
                       ? "No one context switch was found to matter: it breaks in each other order that was tried."
                       : "No thread has to be interrupted, but their order matters.";
        } else if (needed == 0) {
            text = "No thread has to be interrupted.";
        } else if (switches == 1) {
            text = "The one context switch matters.";
        } else if (needed == switches) {
            text = switches == 2 ? "Both context switches matter."
                                 : "All " + grouped(switches) + " context switches matter.";
        } else {
            text = "Of " + grouped(switches) + " context switches, " + grouped(needed) +
                   (needed == 1 ? " matters." : " matter.");
        }
        return text;
    }

    Run* run_;
    const Trace* outline_;
    Ending ending_;
    std::uint64_t most_work_;
    Replayer replayer_;
    Wording wording_;
    std::vector<Cause> causes_;
    bool needs_no_interruption_ = false;
    bool has_met_a_new_race_ = false;
};

void capitalise(std::string& sentence) {
    if (sentence.starts_with("thread ") || sentence.starts_with("pool ") || sentence.starts_with("timer "))
        sentence[0] = static_cast<char>(sentence[0] - 'a' + 'A');
}

}  // namespace

Explanation explain(Run& run, const Trace& outline, const Ending& ending, std::uint64_t most_moves) {
    if (!is_affordable(outline, most_moves))
        return {.summary = "This trace is too large to try in other orders.", .is_complete = false};
    Explanation explanation = Study(run, outline, ending, most_moves).explain();
    for (Cause& cause : explanation.causes) capitalise(cause.text);
    return explanation;
}

}  // namespace interleave::why
