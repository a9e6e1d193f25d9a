// The grammar that random levels are drawn from, in features of which each level uses a few.
#pragma once
#include <span>
#include <string_view>

namespace interleave::random_levels {

// What a rule does that some places forbid.
enum Trait : unsigned {
    blocks = 1U << 0U,
    grows = 1U << 1U,  // makes new values without bound when repeated
    leaves_loop = 1U << 2U,
    leaves_thread = 1U << 3U,
    uses_me = 1U << 4U,
    calls_method = 1U << 5U,
    ends_program = 1U << 6U,
    is_wide = 1U << 7U,  // uses `long` or `double`
};

// In a text, `@name` is a symbol to expand and `#` a number that no other expansion has.
struct Rule {
    std::string_view feature;  // empty for the core, which every level has
    std::string_view symbol;
    std::string_view text;
    unsigned traits = 0;
    int weight = 1;
};

struct Feature {
    std::string_view name;
    std::string_view declarations;
    unsigned traits = 0;
};

[[nodiscard]] std::span<const Feature> features();
[[nodiscard]] std::span<const Rule> rules();

}  // namespace interleave::random_levels
