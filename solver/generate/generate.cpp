// Draws recipes until one makes a good puzzle. It is judged only by facts about the program, such as the length of its
// shortest win, and never by how a search went, so the choice does not depend on the solver.
#include "solver/generate/generate.h"

#include <algorithm>
#include <array>
#include <set>

#include "solver/check/check.h"
#include "solver/generate/writer.h"
#include "solver/repair/judge.h"

namespace interleave::generate {
namespace {

constexpr int most_draws = 20'000;
constexpr std::size_t one_safe_in = 6;

struct Band {
    int shortest = 0;
    int longest = 0;
    int fewest_switches = 0;
};
// No press makes less than one move, so no win needs more than 25.
constexpr std::array<Band, hardest> bands{{{2, 9, 1}, {7, 13, 1}, {10, 17, 2}, {13, 21, 2}, {17, 25, 3}}};

Dice dice_for(const Order& order) {
    return Dice(order.seed).with(std::to_string(order.difficulty)).with(order.topic);
}

// Each topic as often as it should come up.
std::vector<std::string> topic_lots() {
    return std::ranges::find(all_parts(), "level", &Part::kind)->words("topics");
}

Machine machine_of(const std::string& text) {
    return Machine(load_program("puzzle.level", text));
}

bool passes_strictly(const LevelCheck& check) {
    return check.solution.verdict != Verdict::unknown && check.problems.empty() && check.warnings.empty();
}

// The par of the recipe with its mistake, if that fits. The cheapest tests come first.
std::optional<int> fitting_par(const Machine& flawed, const Band& band, const SearchOptions& search) {
    const Solution shortest = solve(flawed, {.search = search});
    const auto par = static_cast<int>(shortest.trace.moves.size());
    if (!shortest.win || par < band.shortest || par > band.longest) return std::nullopt;
    const Solution calmest = solve(flawed, {.search = search, .minimize = Minimize::switches});
    if (count_switches(calmest.trace.moves) < band.fewest_switches) return std::nullopt;
    // What breaks whatever the player does is no puzzle.
    const LevelCheck check = check_level(flawed, {.search = search});
    const bool can_be_lost = check.difficulty && check.difficulty->has_dead_end == true;
    return passes_strictly(check) && can_be_lost ? std::optional(par) : std::nullopt;
}

bool only_deadlocks(Program flawed, const SearchOptions& search) {
    flawed.headers.rules.goals.remove(WinKind::deadlock);
    return !solve(Machine(std::move(flawed)), {.search = search}).win;
}

}  // namespace

std::vector<std::string> topics() {
    const std::vector<std::string> lots = topic_lots();
    const std::set<std::string> all(lots.begin(), lots.end());
    return {all.begin(), all.end()};
}

bool is_safe(const Order& order) {
    return dice_for(order).with("safe").below(one_safe_in) == 0;
}

// A safe puzzle is the repair of one that would have been kept, so it is like the others in all but its mistake.
Puzzle puzzle_for(const Order& order) {
    const SearchOptions search{.workers = 1};
    const Band& band = bands.at(order.difficulty - 1);
    Dice dice = dice_for(order);
    const std::vector<std::string> lots = topic_lots();
    const std::string topic = order.topic.empty() ? lots[dice.below(lots.size())] : order.topic;
    for (int draw = 0; draw < most_draws; ++draw) {
        std::optional<Recipe> recipe = draw_recipe(dice, order.difficulty, topic);
        if (!recipe) continue;
        const Machine flawed = machine_of(level_text(*recipe, Version::flawed));
        const std::optional<int> par = fitting_par(flawed, band, search);
        if (!par) continue;
        recipe->only_deadlocks = only_deadlocks(flawed.program(), search);
        Puzzle puzzle{.level = level_text(*recipe, is_safe(order) ? Version::sound : Version::flawed, par),
                      .repair = level_text(*recipe, Version::repaired),
                      .mistake = recipe->mistake_name(),
                      .topic = topic,
                      .par = is_safe(order) ? 0 : *par};
        if (judge_repair(flawed, "repair.level", puzzle.repair, search).verdict != RepairVerdict::accepted) continue;
        if (!is_safe(order) || passes_strictly(check_level(machine_of(puzzle.level), {.search = search})))
            return puzzle;
    }
    throw InputError("the parts make no puzzle of difficulty " + std::to_string(order.difficulty) + " on this topic");
}

}  // namespace interleave::generate
