// The pieces that several requests read or answer with.
#pragma once
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "game/api/screen.h"
#include "game/core/model/call.h"
#include "game/core/model/difference.h"
#include "game/core/model/library.h"
#include "game/core/model/playthrough.h"
#include "solver/plan/solve.h"

namespace interleave::game {

struct PlayedLevel {
    Level level;
    Playthrough play;
    std::string refusal;  // why the playthrough stops short of the moves asked for
    bool is_hinted = false;
    bool is_preview = false;
};

[[nodiscard]] Level level_in(const Call& call, const api::LevelRef& reference);
[[nodiscard]] PlayedLevel position_in(const Call& call, const api::Position& position);
// Makes moves up to the first that is illegal, and then says why it is.
[[nodiscard]] std::string make_moves(Playthrough& play, const api::Moves& moves);
// Of a level that is given by no id. Throws RequestError.
[[nodiscard]] const std::string& text_in(const api::LevelRef& reference);
[[nodiscard]] RequestError no_such_level(const std::string& id);

[[nodiscard]] std::optional<std::string> unless_empty(std::string text);

[[nodiscard]] api::Tooltip tooltip_view(const Tooltip& tooltip);
[[nodiscard]] std::vector<api::Token> tokens_view(const Listing& listing, int line, std::optional<Span> active = {});
[[nodiscard]] api::Line line_view(const Board& board, int line, std::optional<Span> active = {});
[[nodiscard]] std::vector<api::DiffLine> difference_view(const Listing& old_text, const Listing& new_text,
                                                         std::span<const LineChange> changes);
[[nodiscard]] api::LevelLink link_view(const LevelEntry& entry);
// The moves from `first` on.
[[nodiscard]] std::vector<api::HistoryEntry> history_view(const Playthrough& play, std::size_t first = 0);

[[nodiscard]] api::Problem problem_view(const Source& source, Span span, const std::string& message);
// Where the text may not say what its author meant.
[[nodiscard]] std::vector<api::Problem> doubts_view(const Program& program);
// With the text that it is about, the problem has its whole range.
[[nodiscard]] api::Problem problem_view(const InputError& error, const std::string* text = nullptr);

// "the search ran out of time"
[[nodiscard]] std::string limit_clause(std::optional<Reason> reason);
// "cause a deadlock"
[[nodiscard]] std::string aim_of(WinKind kind);

}  // namespace interleave::game
