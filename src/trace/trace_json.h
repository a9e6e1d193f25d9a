// Moves and traces as JSON, in the format of docs/engineers/commands.md.
#pragma once
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>

#include "src/machine/folds.h"
#include "src/machine/machine.h"
#include "src/machine/replay.h"
#include "src/trace/json_file.h"

namespace interleave {

// `move` and `thread`, and whichever of `choice`, `stale`, `variable` and `position` the move has.
[[nodiscard]] nlohmann::ordered_json move_json(const Machine& machine, const Move& move);
// The same with `line` and `text`: the source line, trimmed, where `statement` (MoveReport::statement) starts.
[[nodiscard]] nlohmann::ordered_json move_json(const Machine& machine, const Move& move, Span statement);

// What of a trace is written. By default it has an entry for each move, unless TraceFile could not read so many.
struct TraceShape {
    std::size_t first = 0;
    std::optional<std::size_t> loop;
    bool is_brief = false;  // a far shorter one is folded too

    // `text_bytes` is the most that an entry's texts take.
    template <class AnyMove>
    [[nodiscard]] std::vector<Fold> folds(const std::vector<AnyMove>& moves, std::size_t text_bytes) const {
        constexpr std::size_t brief = 10'000;
        constexpr std::size_t other_bytes = 96;
        constexpr std::size_t margin = 100;
        if (moves.size() <= (is_brief ? brief : JsonFile::max_bytes / (other_bytes + text_bytes))) return {};
        return folds_in(std::span(moves), {first, loop, margin});
    }
};

// Such moves. They must be legal.
[[nodiscard]] nlohmann::ordered_json trace_json(const Machine& machine, const Trace& trace, TraceShape shape = {});
// Gives the entry before a fold its `repeat` and `period`.
void add_fold(nlohmann::ordered_json& entry, const Fold& fold);

// A user's trace: a document with a `trace` and perhaps a `loop`, or just the list of moves.
class TraceFile {
public:
    static constexpr std::size_t max_moves = 20'000'000;

    // Throws InputError.
    TraceFile(const Machine& machine, std::string name, std::string_view bytes);
    // For a program. Its moves have no `variable`: see variable_name().
    TraceFile(std::string name, std::string_view bytes);

    [[nodiscard]] const Trace& trace() const { return trace_; }
    // As the file spells it, or empty.
    [[nodiscard]] const std::string& variable_name(std::size_t move) const { return variable_names_[entries_[move]]; }
    // Names the move by its index, and points at it.
    [[nodiscard]] InputError error_for(const IllegalMove& illegal) const;

private:
    TraceFile(const Machine* machine, std::string name, std::string_view bytes);
    void unfold(const Fold& fold);

    JsonFile file_;
    std::string moves_pointer_;
    Trace trace_;
    std::vector<std::uint32_t> entries_;       // by move, the one that it was read from
    std::vector<std::string> variable_names_;  // by entry
};

}  // namespace interleave
