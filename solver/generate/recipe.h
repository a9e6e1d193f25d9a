// Chooses the parts of a puzzle, and its mistake.
#pragma once
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "solver/generate/dice.h"
#include "solver/generate/parts.h"

namespace interleave::generate {

// A part, under the name by which the others refer to it.
struct Role {
    std::string name;
    const Part* part = nullptr;
};

struct Recipe {
    std::vector<Role> roles;  // each before those that it uses
    std::size_t flawed = 0;   // the role that has the mistake
    const Entry* mistake = nullptr;
    Dice dice;                    // for the choices inside its texts
    bool only_deadlocks = false;  // so the aim of its job is out of reach

    // Null if it has none.
    [[nodiscard]] const Role* role(std::string_view name) const;
    // "mutex/lock/lock-each"
    [[nodiscard]] std::string mistake_name() const;
};

// Nothing if the parts that were drawn don't go together, or allow no mistake of the topic.
[[nodiscard]] std::optional<Recipe> draw_recipe(Dice& dice, int difficulty, std::string_view topic);

}  // namespace interleave::generate
