// What a model tells the exporters about the states and moves of its graph.
#pragma once
#include <array>
#include <cstdint>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "solver/graph/state_graph.h"

namespace interleave {

// Names with their values. JSON writes a value that spells a number, `true` or `false` as one.
using NamedTexts = std::vector<std::pair<std::string, std::string>>;

struct ThreadDescription {
    int line = 0;          // 0 if it stands on no line
    std::string position;  // "a = 1;", "ended", "(3, 4)"
    NamedTexts locals;
    NamedTexts pending_writes;
    bool is_midway = false;  // it has taken some of its statement's steps
    NamedTexts hoisted;
    NamedTexts older_writes;  // that it may still read, oldest first
};

// A thread's lists, by their names in every format.
inline constexpr std::array<std::pair<const char*, NamedTexts ThreadDescription::*>, 4> thread_lists{{
    {"locals", &ThreadDescription::locals},
    {"pending", &ThreadDescription::pending_writes},
    {"hoisted", &ThreadDescription::hoisted},
    {"older", &ThreadDescription::older_writes},
}};

struct StateDescription {
    NamedTexts variables;
    std::vector<ThreadDescription> threads;  // one for each of thread_names()
};

using MoveDetail = std::variant<int, std::string, std::vector<int>>;

struct MoveDescription {
    std::string kind;  // "step", "try"
    int thread = 0;    // into thread_names()
    int line = 0;      // 0 if it has none
    std::string text;
    // Further fields, such as "choice". Not "from", "to" or another name that the exporters write.
    std::vector<std::pair<std::string, MoveDetail>> details;
    // For the view that merges runs: a private move runs on into its thread's next, unless that is a landmark.
    bool is_private = false;
    bool is_landmark = false;
};

// All text is UTF-8 and may hold anything: the exporters escape it.
class GraphDescription {
public:
    virtual ~GraphDescription() = default;

    [[nodiscard]] virtual std::string title() const = 0;
    [[nodiscard]] virtual std::vector<std::string> thread_names() const = 0;
    [[nodiscard]] virtual std::string win_name(WinCode win) const = 0;
    // Every state has the same variables, in the same order.
    [[nodiscard]] virtual StateDescription state(StateIndex state) const = 0;
    // Asked once for each Arc::label.
    [[nodiscard]] virtual MoveDescription move(std::uint32_t label) const = 0;
};

}  // namespace interleave
