// Small parts of responses, and of their sentences.
#pragma once
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "game/api/board.h"
#include "game/core/model/difference.h"
#include "game/core/model/manual.h"
#include "solver/search/options.h"

namespace interleave::game {

[[nodiscard]] std::optional<std::string> unless_empty(std::string text);
// With a capital letter and a full stop.
[[nodiscard]] std::string sentence(std::string clause);

[[nodiscard]] api::Tooltip tooltip_view(const Tooltip& tooltip);
[[nodiscard]] std::vector<api::Token> tokens_view(const Listing& listing, int line, std::optional<Span> active = {});
// The tooltips are by line, from 0.
[[nodiscard]] api::Line line_view(const Listing& listing, std::span<const Tooltip> tooltips, int line,
                                  std::optional<Span> active = {});
[[nodiscard]] std::vector<api::DiffLine> difference_view(const Listing& old_text, const Listing& new_text,
                                                         std::span<const LineChange> changes);

[[nodiscard]] api::Problem problem_view(const Source& source, Span span, const std::string& message);
// With the text that it is about, the problem has its whole range.
[[nodiscard]] api::Problem problem_view(const InputError& error, const std::string* text = nullptr);
// Where the text may not say what its author meant.
[[nodiscard]] std::vector<api::Problem> doubts_view(const Source& source, std::span<const Diagnostic> doubts);

// "the search ran out of time"
[[nodiscard]] std::string limit_clause(std::optional<Reason> reason);
// "cause a deadlock"
[[nodiscard]] std::string aim_of(WinKind kind);

}  // namespace interleave::game
