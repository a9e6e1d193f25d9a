// What another thread or the outside can see of a move, in words that don't depend on how the source is laid out.
#pragma once
#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "solver/level/level_graph.h"
#include "solver/program/program_graph.h"

namespace interleave {

// As `read(ONE, counter, 0)`.
struct Action {
    std::string name;
    std::vector<std::string> arguments;
    bool comes_later = false;  // than the one before it, as in the long step of a thread that is alone
};

// `print` if the text ends a line, and otherwise `print_part`.
[[nodiscard]] inline Action action_of_printing(const std::string& text) {
    return text.ends_with('\n') ? Action{"print", {text.substr(0, text.size() - 1)}} : Action{"print_part", {text}};
}

enum class Shown : std::uint8_t { accesses, output };

// Of an arc, by its index, and the state that it leaves. A private step that prints nothing has none.
using ActionsOf = std::function<std::vector<Action>(StateIndex from, std::size_t arc)>;

// The graph must outlive the result, and each of its arcs must be one move.
[[nodiscard]] ActionsOf actions_in(const LevelGraph& level, Shown shown);
[[nodiscard]] ActionsOf actions_in(const program::ProgramGraph& program, Shown shown);

}  // namespace interleave
