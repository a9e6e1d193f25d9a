#include "tests/programs/simple_search.h"

#include <algorithm>
#include <map>
#include <vector>

namespace interleave::program {
namespace {

// A thread in a state: the state's number and the thread's place.
using Position = std::pair<std::size_t, int>;

class HopeTable {
public:
    void see(std::size_t from, const runtime::Expansion& expansion) {
        for (int place = 0; place < std::ssize(expansion.threads); ++place) {
            if (expansion.threads[place].is_owed_progress) owed_.emplace_back(from, place);
        }
    }

    // `to` is empty for a move that leads to no state.
    void see(std::size_t from, int threads, const runtime::Successor& move, std::optional<std::size_t> to) {
        for (int place = 0; place < threads; ++place) {
            if (!to || (move.makes_progress && place == move.move.thread)) {
                open_.emplace_back(from, place);
            } else {
                sources_[{*to, move.places[place]}].emplace_back(from, place);
            }
        }
    }

    [[nodiscard]] std::optional<std::size_t> first_stuck_state() && {
        std::set<Position> hopeful;
        while (!open_.empty()) {
            const Position next = open_.back();
            open_.pop_back();
            if (hopeful.insert(next).second) open_.insert(open_.end(), sources_[next].begin(), sources_[next].end());
        }
        for (const Position& position : owed_) {
            if (!hopeful.contains(position)) return position.first;
        }
        return std::nullopt;
    }

private:
    std::vector<Position> owed_;
    std::vector<Position> open_;
    std::map<Position, std::vector<Position>> sources_;
};

void note_win(SimpleAnswer& answer, WinKind win, std::size_t length) {
    if (answer.wins.empty() || length < answer.length) {
        answer.wins.clear();
        answer.length = length;
    }
    if (length == answer.length) answer.wins.insert(win);
}

}  // namespace

std::optional<SimpleAnswer> simple_search(const Subject& subject, std::size_t most_states) {
    const runtime::Machine machine(subject.image, subject.settings);
    runtime::Runner runner(machine);
    std::map<runtime::State, std::size_t> numbers{{runner.first_state(), 0}};
    std::vector<std::pair<const runtime::State*, std::size_t>> queue{{&numbers.begin()->first, 0}};
    SimpleAnswer answer;
    HopeTable hopes;
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const auto [state, depth] = queue[next];
        if (!answer.wins.empty() && depth > answer.length) break;
        if (queue.size() > most_states) return std::nullopt;
        const runtime::Expansion& expansion = runner.expand(*state);
        if (expansion.win) {
            note_win(answer, *expansion.win, depth);
            continue;
        }
        hopes.see(next, expansion);
        for (const runtime::Successor& move : expansion.successors) {
            answer.has_cut = answer.has_cut || move.result == runtime::Result::cut;
            answer.has_forgotten = answer.has_forgotten || move.forgets;
            if (move.win) note_win(answer, *move.win, depth + 1);
            std::optional<std::size_t> target;
            if (move.result == runtime::Result::continues) {
                const auto [known, is_new] = numbers.try_emplace(move.next, numbers.size());
                if (is_new) queue.emplace_back(&known->first, depth + 1);
                target = known->second;
            }
            hopes.see(next, static_cast<int>(expansion.threads.size()), move, target);
        }
    }
    answer.states = queue.size();
    if (answer.wins.empty() && subject.settings.rules.goals.has(WinKind::stuck)) {
        if (const auto stuck = std::move(hopes).first_stuck_state())
            note_win(answer, WinKind::stuck, queue[*stuck].second);
    }
    return answer;
}

std::optional<std::set<SimpleOutcome>> simple_outcomes(const Subject& subject, std::size_t most_states) {
    using Visit = std::pair<runtime::State, std::string>;
    const runtime::Machine machine(subject.image, subject.settings);
    runtime::Runner runner(machine);
    std::set<Visit> seen{{runner.first_state(), ""}};
    std::vector<const Visit*> open{&*seen.begin()};
    std::set<SimpleOutcome> outcomes;
    while (!open.empty()) {
        if (seen.size() > most_states) return std::nullopt;
        const auto& [state, printed] = *open.back();
        open.pop_back();
        const runtime::Expansion& expansion = runner.expand(state);
        const bool may_end = std::ranges::none_of(expansion.threads, &runtime::Standing::is_owed_progress);
        if (expansion.win || may_end) outcomes.emplace(expansion.win, printed);
        if (expansion.win) continue;
        for (const runtime::Successor& move : expansion.successors) {
            if (may_end && move.result != runtime::Result::cut) {
                for (const int length : move.printed)
                    outcomes.emplace(std::nullopt, printed + move.output.substr(0, length));
            }
            if (move.result == runtime::Result::continues) {
                const auto [visit, is_new] = seen.emplace(move.next, printed + move.output);
                if (is_new) open.push_back(&*visit);
            } else if (move.result != runtime::Result::cut) {
                outcomes.emplace(move.win, printed + move.output);
            }
        }
    }
    return outcomes;
}

}  // namespace interleave::program
