#include "solver/why/races.h"

#include <algorithm>
#include <utility>

#include "solver/search/budget.h"
#include "solver/why/scripts.h"

namespace interleave::why {
namespace {

// How far a thread is let go on past its last move in the trace.
constexpr std::size_t longest_sequel = 24;

Script part_of(const Script& script, std::size_t begin, std::size_t end) {
    const std::span part = std::span(script).subspan(begin, end - begin);
    return {part.begin(), part.end()};
}

// Between a `low` at which it is false and a `high` at which it is true, a place where the test turns true.
template <class Test>
std::size_t turning_point(std::size_t low, std::size_t high, const Test& test) {
    while (high - low > 1) {
        const std::size_t middle = low + ((high - low) / 2);
        (test(middle) ? high : low) = middle;
    }
    return high;
}

class Simplifier {
public:
    Simplifier(Replayer& replayer, Script script, std::uint64_t most_work)
        : replayer_(&replayer), most_work_(most_work), script_(std::move(script)) {}

    Script run(Manner manner) {
        if (manner == Manner::free) drop_oddities();
        while (join_turns(manner)) {
        }
        return std::move(script_);
    }

private:
    Take play(const Script& script, Manner manner) {
        if (replayer_->work() > most_work_) throw LimitReached(Reason::time);
        return replayer_->play(script, manner);
    }

    void drop_oddities() {
        for (std::size_t place = script_.size(); place-- > 0;) {
            if (place >= script_.size() || !replayer_->is_unusual(script_[place])) continue;
            Take take = play(replayer_->without_oddity(script_, place), Manner::free);
            if (take.wins) script_ = std::move(take.script);
        }
    }

    bool adopt_if_simpler(const Script& script, Manner manner) {
        if (script == script_) return false;
        Take take = play(script, manner);
        if (!take.wins || turns_of(take.script).size() >= turns_of(script_).size()) return false;
        script_ = std::move(take.script);
        return true;
    }

    // From the end, joins each turn to its thread's next, where the one is or where the other is.
    bool join_turns(Manner manner) {
        bool has_changed = false;
        std::vector<Turn> turns = turns_of(script_);
        for (std::size_t index = turns.size(); index-- > 0;) {
            if (index + 1 >= turns.size()) continue;
            const Turn turn = turns[index];
            const Turn next = next_turn(script_, turn.end, script_[turn.begin].thread);
            if (adopt_if_simpler(moved(script_, next, turn.end), manner) ||
                adopt_if_simpler(moved(script_, turn, next.begin), manner)) {
                has_changed = true;
                turns = turns_of(script_);
            }
        }
        return has_changed;
    }

    Replayer* replayer_;
    std::uint64_t most_work_;
    Script script_;
};

// The thread's ordinary moves from there on, as many as it has.
Take sequel_at(Replayer& replayer, const Script& script, std::size_t place, int thread) {
    Script alone = part_of(script, 0, place);
    alone.insert(alone.end(), longest_sequel, Cue{thread});
    return replayer.play(alone, Manner::literal);
}

// A thread that is alone does in one move what takes it several among others. So its last turn may be too short to
// show a race, which its ordinary moves then do.
std::optional<Race> race_beyond(Replayer& replayer, Script script, std::size_t place, Turn turn) {
    const int thread = script[turn.begin].thread;
    if (turn.end != script.size() || turn.begin == place) return std::nullopt;
    script.resize(turn.begin);
    if (!replayer.play(script, Manner::free).wins) return std::nullopt;
    return race_at(replayer, script, place, thread);
}

}  // namespace

Script simplified(Replayer& replayer, Script script, Manner manner, std::uint64_t most_work) {
    return Simplifier(replayer, std::move(script), most_work).run(manner);
}

std::optional<Race> race_at(Replayer& replayer, const Script& script, std::size_t place, int thread) {
    const std::size_t able_moves = sequel_at(replayer, script, place, thread).script.size() - place;
    if (able_moves == 0) return std::nullopt;
    Script whole = script;
    Turn next = next_turn(script, place, thread);
    const bool is_in_script = next.size() > 0;
    if (!is_in_script) {
        whole.insert(whole.end(), able_moves, Cue{thread});
        next.end = whole.size();
    }
    const auto wins = [&](Script order, std::size_t early_moves) {
        if (!is_in_script) order.resize(script.size() + early_moves);
        return replayer.play(order, Manner::free).wins;
    };
    const auto loses_with = [&](std::size_t moves) {
        return !wins(moved(whole, {next.begin, next.begin + moves}, place), moves);
    };

    // A thread that goes round a loop may bring the win back, so moves that the trace lacks are added one by one.
    std::size_t moves = 1;
    if (is_in_script) {
        if (!loses_with(next.size())) return race_beyond(replayer, script, place, next);
        moves = turning_point(0, next.size(), loses_with);
    } else {
        while (moves <= able_moves && !loses_with(moves)) ++moves;
        if (moves > able_moves) return std::nullopt;
    }

    Race race{.script = moved(whole, {next.begin, next.begin + moves - 1}, place), .place = place + moves - 1};
    const std::size_t late = next.begin + moves - 1;
    race.late = part_of(race.script, late, std::min(next.end, late + longest_sequel));
    const auto wins_from = [&](std::size_t from) { return wins(moved(race.script, {late, late + 1}, from), moves); };
    race.early = turning_point(race.place, late, wins_from) - 1;
    return race;
}

std::optional<Race> lost_chance(Replayer& replayer, std::size_t loop, int victim) {
    constexpr std::size_t most_places = 200;
    const Script& script = replayer.original();
    std::optional<Take> chance;
    for (std::size_t place = loop; place <= std::min(script.size(), loop + most_places); ++place) {
        Take take = sequel_at(replayer, script, place, victim);
        const bool has_a_chance = take.progress_at && *take.progress_at >= place;
        if (chance && !has_a_chance && script[place - 1].thread != victim)
            return Race{script, place - 1, place - 1, part_of(chance->script, place - 1, chance->script.size())};
        chance = has_a_chance ? std::optional(std::move(take)) : std::nullopt;
    }
    return std::nullopt;
}

}  // namespace interleave::why
