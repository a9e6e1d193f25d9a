#include "solver/hunt/hunter.h"

#include <algorithm>
#include <array>
#include <bit>

#include "solver/hunt/shrink.h"

namespace interleave::hunt {
namespace {

constexpr std::uint64_t most_moves = 4'000'000;
constexpr std::uint64_t bytes_of_a_move = 64;
// A run is stored by its turns, so this keeps a hunter small beside a search.
constexpr std::uint64_t moves_for_each_turn = 64;
constexpr std::uint64_t most_shrinking = 1'000'000;
constexpr std::uint64_t shrinking_for_each_move = 500;

// 1, 2, 1, 4, 1, 2, 1, 8 and so on, so that runs of each length get a like share of the work.
std::uint64_t scale_of(std::uint64_t round) {
    return std::uint64_t{1} << std::countr_zero(round + 1);
}

}  // namespace

Hunter::Hunter(Terrain& terrain, Budget& budget, std::uint64_t seed)
    : player_(terrain, budget, seed),
      longest_run_(std::min(most_moves, budget.max_bytes() / bytes_of_a_move)),
      most_turns_(longest_run_ / moves_for_each_turn) {}

bool Hunter::hunt_until(std::uint64_t work) {
    // However long a run is, a search of its rivals' interleavings is far longer.
    constexpr std::uint64_t least_runs = 3;
    while (player_.work() < work || (runs_ < least_runs && calm_.rivalled_moves > 0)) {
        Run run = player_.play(next_schedule());
        if (run.ending == Ending::won) return take(std::move(run));
        run.script = {};
        if (runs_++ == 0) calm_ = std::move(run);
    }
    return false;
}

bool Hunter::adopt(const Script& script) {
    return take(player_.play({.script = script, .most_calm_switches = 1}));
}

bool Hunter::take(Run run) {
    if (run.ending != Ending::won) return false;
    player_.terrain().keep();
    won_ = std::move(run);
    return true;
}

void Hunter::shrink() {
    // Each try costs a whole run, and a long one with few switches is folded to a few rows as it is.
    constexpr std::uint64_t long_run = 100'000;
    constexpr std::uint64_t few_switches = 32;
    if (won_.moves > long_run && won_.switches <= few_switches) return;
    player_.count_moves_as_states(false);
    const std::uint64_t work = std::min(most_shrinking, shrinking_for_each_move * won_.moves);
    hunt::shrink(std::move(won_), player_, work);
}

// Most bugs need few switches. Others need all threads at one point, or one to stand still for long, or plain luck.
Schedule Hunter::next_schedule() {
    using Style = Schedule::Style;
    constexpr std::uint64_t calm_switches = 1024;
    if (runs_ == 0) return {.most_moves = longest_run_, .most_turns = most_turns_, .most_calm_switches = calm_switches};

    constexpr std::array styles{Style::lockstep, Style::preempt,    Style::preempt, Style::priorities,
                                Style::preempt,  Style::priorities, Style::random,  Style::random};
    constexpr std::array<std::uint32_t, 5> oddities{0, 1, 4, 16, 0};
    const std::uint64_t round = (runs_ - 1) / styles.size();
    const std::uint64_t threads = calm_.most_threads;
    const std::uint64_t most = std::min(longest_run_, std::max(calm_.ending == Ending::none ? 0 : 2 * calm_.moves,
                                                               64 * (threads + 1) * scale_of(round)));

    Schedule schedule{.style = styles[(runs_ - 1) % styles.size()], .bold_moves = most};
    switch (schedule.style) {
        case Style::preempt: schedule = with_few_switches(); break;
        case Style::priorities: schedule.points = random_points(1 + player_.below(4)); break;
        case Style::lockstep: schedule.bold_moves = threads * (round == 0 ? 16 : 1 + player_.below(most / 2)); break;
        case Style::random: schedule.patience = 1U << player_.below(6); break;
    }
    if (runs_ > 1 && (schedule.style != Style::preempt || schedule.points.size() > 1))
        schedule.oddity = oddities[player_.below(oddities.size())];
    schedule.most_moves = most;
    schedule.most_turns = most_turns_;
    schedule.most_calm_switches = calm_switches * scale_of(round);
    return schedule;
}

// Every single preemption of the calm run, the earliest first, and then two or three at random.
Schedule Hunter::with_few_switches() {
    constexpr std::uint64_t most_single = 4096;
    const std::uint64_t rivals = std::max<std::uint64_t>(calm_.most_threads, 2) - 1;
    Schedule schedule;
    if (preemptions_ < std::min(most_single, calm_.rivalled_moves * rivals)) {
        schedule.points = {preemptions_ / rivals};
        schedule.rival = static_cast<std::uint32_t>(preemptions_++ % rivals);
    } else {
        schedule.points = random_points(2 + player_.below(2));
        schedule.rival = static_cast<std::uint32_t>(player_.below(rivals));
    }
    schedule.bold_moves = schedule.points.front() + 1;
    return schedule;
}

// Half the time they are all early, since a long run's bug may well be at its start.
std::vector<std::uint64_t> Hunter::random_points(std::size_t count) {
    std::uint64_t range = calm_.rivalled_moves + 1;
    if (player_.below(2) == 0) range = std::min(range, std::uint64_t{16} << player_.below(std::bit_width(range)));
    std::vector<std::uint64_t> points(count);
    for (std::uint64_t& point : points) point = player_.below(range);
    std::ranges::sort(points, std::greater{});
    return points;
}

}  // namespace interleave::hunt
