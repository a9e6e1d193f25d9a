#include "solver/program/outcomes.h"

#include <algorithm>
#include <deque>
#include <map>
#include <stdexcept>
#include <tuple>

#include "solver/program/win_search.h"
#include "solver/search/limited.h"
#include "solver/search/word_map.h"

namespace interleave::program {
namespace {

// Numbers all that runs have printed so far, whatever pieces it came in. 0 is no output.
class PrintedTexts {
public:
    explicit PrintedTexts(Budget& budget) : numbers_(budget), charge_(budget) {}

    std::uint32_t after(std::uint32_t text, std::string_view more) {
        for (const char each : more) {
            const Word key = (Word{text} << byte_bits) | static_cast<unsigned char>(each);
            text = numbers_.insert(key, static_cast<std::uint32_t>(keys_.size()));
            if (text < keys_.size()) continue;
            keys_.push_back(key);
            charge_.add(sizeof(Word));
        }
        return text;
    }

    [[nodiscard]] std::vector<std::string> lines_of(std::uint32_t text) const {
        std::string all;
        for (; text != 0; text = static_cast<std::uint32_t>(keys_[text] >> byte_bits))
            all.push_back(static_cast<char>(keys_[text]));
        std::ranges::reverse(all);
        std::vector<std::string> lines;
        for (std::size_t begin = 0; begin < all.size();) {
            const std::size_t end = std::min(all.find('\n', begin), all.size());
            lines.push_back(all.substr(begin, end - begin));
            begin = end + 1;
        }
        return lines;
    }

private:
    static constexpr unsigned byte_bits = 8;

    WordMap<std::uint32_t> numbers_;
    std::deque<Word> keys_{0};
    Charge charge_;
};

// Breadth-first, through each state with each output that it can be reached with.
class OutcomeSearch {
public:
    OutcomeSearch(ProgramSpace& space, Budget& budget)
        : space_(space),
          budget_(budget),
          expander_(space.expander()),
          texts_(budget),
          numbers_(budget),
          charge_(budget) {}

    // Stops at the end of a layer that has a surprise.
    void run() {
        constexpr std::uint32_t visits_between_polls = 256;
        release_all_timeouts(space_, budget_);
        reach({.word = static_cast<std::uint32_t>(space_.first())});
        std::size_t layer_end = 1;
        for (std::uint32_t next = 0; next < visits_.size(); ++next) {
            if (next == layer_end && space_.is_surprised()) return;
            if (next == layer_end) layer_end = visits_.size();
            expand(next);
            if (next % visits_between_polls == 0 || visits_.size() > budget_.max_states())
                budget_.poll({.phase = "searching", .states = visits_.size(), .transitions = transitions_});
        }
    }

    // The moves name threads by their places.
    void tell(Outcomes& found) const {
        found.states = visits_.size();
        found.transitions = transitions_;
        found.all.clear();
        Endings endings = endings_;
        endings.insert(interruptions_.begin(), interruptions_.end());
        for (const auto& [key, last] : endings) {
            RunOutcome& outcome = found.all.emplace_back(RunOutcome{.output = texts_.lines_of(key.second)});
            if (key.first != no_win) outcome.ending = static_cast<WinKind>(key.first);
            for (const Visit* at = &last; at->from != nowhere; at = &visits_[at->from])
                outcome.trace.moves.push_back(space_.label(at->label).move);
            std::ranges::reverse(outcome.trace.moves);
        }
    }

private:
    static constexpr std::uint32_t nowhere = std::numeric_limits<std::uint32_t>::max();

    struct Visit {
        std::uint32_t word = 0;
        std::uint32_t text = 0;
        std::uint32_t from = nowhere;
        std::uint32_t label = 0;
    };

    using Endings = std::map<std::pair<WinCode, std::uint32_t>, Visit>;

    void expand(std::uint32_t index) {
        const Visit here = visits_[index];
        const WinCode win = expander_->edges(here.word, edges_);
        const bool may_end = std::ranges::none_of(space_.standings(here.word), &Standing::is_owed_progress);
        if (win != no_win || may_end) note_ending(endings_, win, here);
        for (const Edge& edge : edges_) {
            if (edge.kind == EdgeKind::cut || edge.win == surprise_code) continue;
            ++transitions_;
            if (may_end) note_interruptions(here, space_.label(edge.label));
            const Visit next{static_cast<std::uint32_t>(edge.target),
                             texts_.after(here.text, space_.label(edge.label).output), index, edge.label};
            if (edge.kind == EdgeKind::end) {
                note_ending(endings_, edge.win, next);
            } else {
                reach(next);
            }
        }
    }

    void reach(const Visit& visit) {
        constexpr unsigned word_bits = 32;
        const auto count = static_cast<std::uint32_t>(visits_.size());
        if (numbers_.insert((Word{visit.text} << word_bits) | visit.word, count) < count) return;
        visits_.push_back(visit);
        charge_.add(sizeof(Visit));
    }

    // The process may end after any print in a background thread's move. The trace then stops before that move.
    void note_interruptions(Visit last, const Label& move) {
        std::size_t done = 0;
        std::size_t bytes = 0;
        for (const std::size_t length : move.printed) {
            last.text = texts_.after(last.text, std::string_view(move.output).substr(done, length - done));
            bytes += sizeof(std::string) + length - done;
            done = length;
            if (!interruptions_.contains({no_win, last.text})) charge_.add(bytes);
            note_ending(interruptions_, no_win, last);
        }
    }

    void note_ending(Endings& endings, WinCode win, const Visit& last) {
        if (!endings.try_emplace({win, last.text}, last).second) return;
        // It will be written out in full.
        for (const Visit* at = &last; at->from != nowhere; at = &visits_[at->from])
            charge_.add(sizeof(runtime::Move) + space_.label(at->label).output.size());
    }

    ProgramSpace& space_;
    Budget& budget_;
    std::unique_ptr<Expander> expander_;
    PrintedTexts texts_;
    WordMap<std::uint32_t> numbers_;
    Charge charge_;
    std::deque<Visit> visits_;
    Endings endings_;
    Endings interruptions_;  // they count only where no whole trace gives the same output
    std::vector<Edge> edges_;
    std::uint64_t transitions_ = 0;
};

void search_outcomes(runtime::Machine& machine, Budget& budget, Outcomes& found) {
    for (bool is_surprised = true; is_surprised;) {
        found.all.clear();
        const std::optional<Reason> early_limit = limit_reached_by([&] {
            ProgramSpace space(machine, budget, {.keeps_output = true});
            OutcomeSearch search(space, budget);
            found.reason = limit_reached_by([&] { search.run(); });
            note_facts(space, found);
            is_surprised = space.is_surprised();
            if (!is_surprised) search.tell(found);
        });
        if (early_limit) found.reason = early_limit;
        if (found.reason) return;
        if (is_surprised) learn_from_surprise(machine);
    }
    if (!found.cuts.empty()) found.reason = Reason::capacity;
}

void confirm(const runtime::Machine& searched, const runtime::Machine& plain, RunOutcome& outcome) {
    std::optional<std::vector<runtime::Move>> moves = std::move(outcome.trace.moves);
    if (searched.settings().is_tuned) moves = runtime::unfold(searched, *moves, plain);
    if (!moves) throw std::logic_error("the solver found an outcome that the rules do not have");
    runtime::Playback playback(plain);
    outcome.trace.moves = with_serials(playback, *moves);
    const auto replayed = replay(plain, outcome.trace);
    const auto* end = std::get_if<Replay>(&replayed);
    if (end == nullptr || end->win != outcome.ending)
        throw std::logic_error("the solver found an outcome that the rules do not confirm");
}

}  // namespace

Subject subject_for_outcomes(Subject subject) {
    Goals& goals = subject.settings.rules.goals = {};
    for (const WinRow& row : win_rows) {
        if (row.won_by == WonBy::step || row.kind == WinKind::deadlock) goals.add(row.kind);
    }
    return subject;
}

Outcomes outcomes_of(const Subject& subject, const SolveOptions& options) {
    Budget budget(options.search);
    const Subject whole = subject_for_outcomes(subject);
    std::ignore = machine_for(whole);  // refuses bad rules, also where the first search settles the matter
    const bool is_tuned = can_tune(whole, options);
    Outcomes found;
    if (is_tuned) found.reductions = {"long-steps"};
    std::unique_ptr<runtime::Machine> searched;
    // A trace of `sequential` is one of `relaxed` too, but leaves a cache's writes pending.
    const MemoryModel memory = whole.settings.rules.memory;
    if (is_tuned && is_weak(whole) && (memory == MemoryModel::relaxed || memory == MemoryModel::sequential)) {
        searched = machine_for(as_sequential(whole), true);
        search_outcomes(*searched, budget, found);
        const bool is_limited = found.reason && found.reason != Reason::capacity;
        if (!found.reason && !searched->has_seen_a_race()) {
            found.reductions.emplace_back("race-free");
        } else if (!is_limited) {
            searched.reset();
        }
    }
    if (!searched) {
        searched = machine_for(whole, is_tuned);
        search_outcomes(*searched, budget, found);
    }
    Subject same_rules = whole;
    same_rules.settings.rules = searched->settings().rules;
    const std::unique_ptr<runtime::Machine> judge = machine_for(same_rules);
    for (RunOutcome& outcome : found.all) confirm(*searched, *judge, outcome);
    std::ranges::sort(found.all, {}, [](const RunOutcome& each) { return std::tie(each.ending, each.output); });
    found.seconds = budget.seconds();
    return found;
}

}  // namespace interleave::program
