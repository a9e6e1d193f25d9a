// A program's trace as JSON, and for people.
#pragma once
#include <iosfwd>
#include <nlohmann/json_fwd.hpp>

#include "solver/program/solve.h"
#include "src/narrate/narrate.h"
#include "src/trace/trace_json.h"

namespace interleave::cli {

// The board keeps the story of each move, and tells them all for each screen.
inline constexpr std::size_t most_moves_to_watch = 5'000;

// The moves from `first` on. These take a legal trace.
[[nodiscard]] nlohmann::ordered_json program_trace_json(const program::Subject& subject, const program::Trace& trace,
                                                        TraceShape shape = {});
// The table, why it is a bug, and the call stacks.
void print_program_trace(std::ostream& out, const program::Subject& subject, const program::Trace& trace,
                         const narrate::Ending& ending, narrate::RowOptions options);

// Throws InputError for a move that no program has. Others may still be illegal.
[[nodiscard]] program::Trace program_trace_in(const TraceFile& file, const program::Subject& subject);

// Only the kind and the thread of each move, which is all that lengths and switches need.
[[nodiscard]] Trace skeleton_of(const program::Trace& trace);
[[nodiscard]] Solution skeleton_of(const program::Solution& solution);

}  // namespace interleave::cli
