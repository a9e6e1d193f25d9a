// What a level's header lines say.
#pragma once
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "src/language/wins.h"

namespace interleave {

enum class MemoryModel : std::uint8_t { sequential, tso, pso, relaxed };
enum class Expectation : std::uint8_t { winnable, safe };
enum class Fairness : std::uint8_t { weak, none };

// The headers that change which moves exist and what wins.
struct Rules {
    Goals goals = Goals::defaults();
    MemoryModel memory = MemoryModel::sequential;
    Fairness fairness = Fairness::weak;  // which runs count for `property`
    bool allow_spurious_wakeup = false;
    bool allow_reorder = false;
    bool allow_hoist = false;
    int capacity = 16;
    bool every_access_races = false;  // a volatile or Interlocked one too; no header sets it, but a reduction does
    bool operator==(const Rules&) const = default;
};

struct Headers {
    std::string title;
    std::string objective;
    std::string lesson;
    std::string source;
    std::vector<std::string> hints;
    std::vector<std::string> tutorial;
    std::vector<std::string> work;        // what a repair must still do; solver/repair reads the claims
    std::vector<std::string> properties;  // as they are written
    std::vector<std::string> background;
    std::vector<std::string> intended;  // the warnings of `check` that the level accepts
    Rules rules;
    bool goal_is_stated = false;
    Expectation expect = Expectation::winnable;
    std::optional<int> par;
    bool operator==(const Headers&) const = default;
};

// A keyword value, as headers, options and JSON spell it.
template <typename Meaning>
struct Spelling {
    std::string_view name;
    Meaning meaning;
};

inline constexpr auto memory_models = std::to_array<Spelling<MemoryModel>>({{"sequential", MemoryModel::sequential},
                                                                            {"tso", MemoryModel::tso},
                                                                            {"pso", MemoryModel::pso},
                                                                            {"relaxed", MemoryModel::relaxed}});
inline constexpr auto allowances =
    std::to_array<Spelling<bool Rules::*>>({{"spurious-wakeup", &Rules::allow_spurious_wakeup},
                                            {"reorder", &Rules::allow_reorder},
                                            {"hoist", &Rules::allow_hoist}});
inline constexpr auto expectations =
    std::to_array<Spelling<Expectation>>({{"winnable", Expectation::winnable}, {"safe", Expectation::safe}});
inline constexpr auto fairness_rules =
    std::to_array<Spelling<Fairness>>({{"weak", Fairness::weak}, {"none", Fairness::none}});

[[nodiscard]] std::string_view name_of(Fairness fairness);
[[nodiscard]] std::string_view name_of(MemoryModel model);
[[nodiscard]] std::string_view name_of(Expectation expectation);

}  // namespace interleave
