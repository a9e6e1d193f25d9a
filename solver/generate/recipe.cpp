#include "solver/generate/recipe.h"

#include <algorithm>
#include <set>
#include <tuple>
#include <utility>

namespace interleave::generate {
namespace {

constexpr int usual_blame = 4;

using Tags = std::set<std::string, std::less<>>;

bool fits(const Entry& entry, int difficulty, const Tags& tags) {
    if (difficulty < entry.number("easiest", difficulty) || difficulty > entry.number("hardest", difficulty))
        return false;
    return std::ranges::all_of(entry.words("needs"), [&](const std::string& need) {
        return need.starts_with('!') ? !tags.contains(need.substr(1)) : tags.contains(need);
    });
}

// Draws a part for the role, and then those that it uses. What a part needs must have been drawn before it.
bool cast(const std::string& role, std::string_view kind, int difficulty, Recipe& recipe, Tags& tags, Dice& dice) {
    std::vector<const Part*> lots;
    for (const Part& part : all_parts()) {
        if (part.kind == kind && fits(part, difficulty, tags)) lots.insert(lots.end(), part.number("weight", 1), &part);
    }
    if (lots.empty()) return false;
    const Part& part = *lots[dice.below(lots.size())];
    recipe.roles.push_back({role, &part});
    tags.insert(part.name);
    for (const std::string& tag : part.words("tags")) tags.insert(tag);
    return std::ranges::all_of(part.words("uses"), [&](const std::string& use) {
        const std::vector<std::string> sides = pieces_of(use, '=');
        return cast(sides.at(0), sides.at(1), difficulty, recipe, tags, dice);
    });
}

}  // namespace

const Role* Recipe::role(std::string_view name) const {
    const auto found = std::ranges::find(roles, name, &Role::name);
    return found == roles.end() ? nullptr : &*found;
}

std::string Recipe::mistake_name() const {
    const Part& part = *roles[flawed].part;
    return part.kind + '/' + part.name + '/' + mistake->name;
}

std::optional<Recipe> draw_recipe(Dice& dice, int difficulty, std::string_view topic) {
    Recipe recipe{.dice = dice.with("texts")};
    Tags tags;
    if (!cast("level", "level", difficulty, recipe, tags, dice)) return std::nullopt;
    std::vector<std::pair<std::size_t, const Entry*>> mistakes;
    for (std::size_t role = 0; role < recipe.roles.size(); ++role) {
        const Part& part = *recipe.roles[role].part;
        for (const Entry& mistake : part.mistakes) {
            if (!fits(mistake, difficulty, tags) || part.topic_of(mistake) != topic) continue;
            mistakes.insert(mistakes.end(), part.number("blame", usual_blame), {role, &mistake});
        }
    }
    if (mistakes.empty()) return std::nullopt;
    std::tie(recipe.flawed, recipe.mistake) = mistakes[dice.below(mistakes.size())];
    return recipe;
}

}  // namespace interleave::generate
