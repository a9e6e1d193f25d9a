// The pieces that several requests read or answer with.
#pragma once
#include <nlohmann/json.hpp>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "game/core/call.h"
#include "game/core/model/difference.h"
#include "game/core/model/library.h"
#include "game/core/model/playthrough.h"
#include "solver/plan/solve.h"

namespace interleave::game {

struct PlayedLevel {
    Level level;
    Playthrough play;
    std::string refusal;  // why the playthrough stops short of the moves asked for
};

// From the request's `level`, and `moves`.
[[nodiscard]] Level level_in(const Call& call);
[[nodiscard]] PlayedLevel position_in(const Call& call);
// Makes moves up to the first that is illegal, and then says why it is.
[[nodiscard]] std::string make_moves(Playthrough& play, const Json& moves);

template <class T>
[[nodiscard]] Json or_null(const std::optional<T>& value) {
    return value ? Json(*value) : Json();
}
[[nodiscard]] Json text_or_null(const std::string& text);
[[nodiscard]] Json win_or_null(std::optional<WinKind> win);

[[nodiscard]] Json tooltip_view(const Tooltip& tooltip);
[[nodiscard]] Json tokens_view(const Listing& listing, int line, std::optional<Span> active = {});
[[nodiscard]] Json line_view(const Board& board, int line, std::optional<Span> active = {});
[[nodiscard]] Json difference_view(const Listing& old_text, const Listing& new_text,
                                   std::span<const LineChange> changes);
[[nodiscard]] Json link_view(const LevelEntry& entry);
// The moves from `first` on.
[[nodiscard]] Json history_view(const Playthrough& play, std::size_t first = 0);

[[nodiscard]] Json problem_view(const Source& source, Span span, const std::string& message);
// With the text that it is about, the problem has its whole range.
[[nodiscard]] Json problem_view(const InputError& error, const std::string* text = nullptr);

// "the search ran out of time"
[[nodiscard]] std::string limit_clause(std::optional<Reason> reason);
// "cause a deadlock"
[[nodiscard]] std::string aim_of(WinKind kind);

}  // namespace interleave::game
