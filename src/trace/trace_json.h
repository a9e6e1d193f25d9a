// Moves and traces as JSON, in the format of docs/engineers/commands.md.
#pragma once
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>

#include "src/machine/machine.h"
#include "src/machine/replay.h"
#include "src/trace/json_file.h"

namespace interleave {

// `move` and `thread`, and whichever of `choice`, `stale`, `variable` and `position` the move has.
[[nodiscard]] nlohmann::ordered_json move_json(const Machine& machine, const Move& move);
// The same with `line` and `text`: the source line, trimmed, where `statement` (MoveReport::statement) starts.
[[nodiscard]] nlohmann::ordered_json move_json(const Machine& machine, const Move& move, Span statement);
// Such moves, from `first` on. They must be legal.
[[nodiscard]] nlohmann::ordered_json trace_json(const Machine& machine, std::vector<Move> moves, std::size_t first = 0);

// A user's trace: a document with a `trace` and perhaps a `loop`, or just the list of moves.
class TraceFile {
public:
    // Throws InputError.
    TraceFile(const Machine& machine, std::string name, std::string_view bytes);
    // For a program. Its moves have no `variable`: see variable_name().
    TraceFile(std::string name, std::string_view bytes);

    [[nodiscard]] const Trace& trace() const { return trace_; }
    // As the file spells it, or empty.
    [[nodiscard]] const std::string& variable_name(std::size_t move) const { return variable_names_[move]; }
    // Names the move by its index, and points at it.
    [[nodiscard]] InputError error_for(const IllegalMove& illegal) const;

private:
    TraceFile(const Machine* machine, std::string name, std::string_view bytes);

    JsonFile file_;
    std::string moves_pointer_;
    Trace trace_;
    std::vector<std::string> variable_names_;
};

}  // namespace interleave
