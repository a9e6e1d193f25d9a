// What makes a poor puzzle or a hollow proof.
#pragma once
#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "src/language/source.h"

namespace interleave {

enum class WarningKind : std::uint8_t {
    unreachable,
    impossible_goal,
    no_switch,
    needless_allow,
    needless_memory,
    shorter_win,
    vacuous,
};

// As `Intended` spells them, by WarningKind.
inline constexpr std::array<std::string_view, 7> warning_names = {
    "unreachable", "impossible-goal", "no-switch", "needless-allow", "needless-memory", "shorter-win", "vacuous"};

[[nodiscard]] constexpr std::string_view name_of(WarningKind kind) {
    return warning_names.at(static_cast<std::size_t>(kind));
}

struct Warning {
    WarningKind kind = WarningKind::unreachable;
    Span span;
    int line = 0;
    std::string message;
    bool is_intended = false;  // the level's `Intended` names it
};

}  // namespace interleave
