// Lays out source lines, variables and one thread's column.
#pragma once
#include <optional>
#include <string>

#include "game/terminal/rows.h"
#include "game/terminal/session.h"

namespace interleave::terminal {

struct ThreadLook {
    int number = 0;  // from 0
    bool is_current = false;
    bool is_expanded = false;
    std::optional<int> cursor;       // an index into its lines
    std::optional<int> hinted_line;  // a line of the level's file
};

// A line of tokens after a margin. It wraps under itself.
[[nodiscard]] Rows code_rows(Row margin, const std::vector<api::Token>& tokens, int width,
                             std::optional<Style> style = {});
// "a = 1 (was 0)"
[[nodiscard]] Row variable_row(const api::Variable& variable);
// " (older: 0 for #1 #2)": the older writes, each with the numbers of the threads that can still read it.
[[nodiscard]] Row history_row(const std::vector<api::KeptWrite>& history);
[[nodiscard]] Row shared_row(const api::SharedVariable& variable);

[[nodiscard]] Row thread_heading(const api::ThreadView& thread, const ThreadLook& look, int width);
// What blocks it, and its locals, temporaries and cache.
[[nodiscard]] Rows thread_facts(const api::ThreadView& thread, int width);
// Exactly so high, scrolled to the cursor or the active line.
[[nodiscard]] Rows thread_column(const api::ThreadView& thread, const ThreadLook& look, int width, int height);
// The height at which nothing of the column is hidden.
[[nodiscard]] int full_height(const api::ThreadView& thread, const ThreadLook& look, int width);

inline constexpr std::string_view see_all_notice = "… V shows all";

}  // namespace interleave::terminal
