// Walks every state of a small program.
#pragma once
#include <cstddef>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "src/compiler/compile.h"
#include "src/runtime/machine.h"

namespace interleave::runtime {

using Strings = std::set<std::string>;

struct Explored {
    Strings outcomes;  // of the runs that end: the lines that they print, sorted and joined by spaces
    Strings wins;
    Strings cuts;  // "line: cause"
    std::size_t states = 0;
    bool forgets = false;
    bool has_race = false;
    std::vector<Move> first_win;
};

[[nodiscard]] compiler::Compiled compiled_from(const std::string& text);
[[nodiscard]] std::unique_ptr<Machine> machine_from(const compiler::Compiled& compiled, bool is_tuned = false);

// A tuned machine learns and starts over until nothing surprises it.
[[nodiscard]] Explored explore(Machine& machine);
[[nodiscard]] Explored explore(const std::string& text, bool is_tuned = false);

[[nodiscard]] std::string joined_lines(const std::multiset<std::string>& lines);

// A program that runs each body on a thread of its own, as a method of one object that has the members.
// It also has a class `Box`, with the fields `value` and `next`.
[[nodiscard]] std::string program_of(const std::string& headers, const std::string& members,
                                     const std::vector<std::string>& bodies);

}  // namespace interleave::runtime
