// What the level screen shows, and how it is laid out.
#pragma once
#include <optional>
#include <string>
#include <vector>

#include "game/terminal/rows.h"
#include "game/terminal/session.h"

namespace interleave::terminal {

// What the view itself remembers. All else is in the core's last answers.
struct ViewState {
    int thread = 0;
    std::optional<int> cursor;  // an index into that thread's lines
    bool is_expanded = false;
    std::size_t tutorial_page = 0;
    std::string remark;  // such as why a control refused
};

// All of a level's. Those of a program lose theirs when they end, but the last.
[[nodiscard]] std::vector<int> threads_with_columns(const api::Screen& screen);

[[nodiscard]] Rows level_rows(const api::Screen& screen, const std::vector<api::Hint>& hints, const ViewState& view,
                              int width, int height);

// Pages of any length, with what the level screen may have no room for.
[[nodiscard]] Rows whole_level_page(const api::Screen& screen, const std::vector<api::Hint>& hints,
                                    const ViewState& view, int width);
[[nodiscard]] Rows win_page(const api::Screen& screen, const api::Win& win, const api::WhyItBroke& why, int width);
[[nodiscard]] Rows keys_page(int width);

// Parts that the screen and the pages share.
[[nodiscard]] Rows hint_rows(const api::Screen& screen, const api::Hint& hint, int width);
[[nodiscard]] Rows win_summary(const api::Win& win, int width);
// "ONE, line 4: a = 1;"
[[nodiscard]] std::string move_text(const api::Screen& screen, const api::HistoryEntry& entry);

}  // namespace interleave::terminal
