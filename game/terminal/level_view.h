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

// `screen` is a Screen of the protocol, and `hints` a list of Hints.
[[nodiscard]] Rows level_rows(const Json& screen, const Json& hints, const ViewState& view, int width, int height);

// Pages of any length, with what the level screen may have no room for.
[[nodiscard]] Rows whole_level_page(const Json& screen, const Json& hints, const ViewState& view, int width);
[[nodiscard]] Rows win_page(const Json& screen, int width);
[[nodiscard]] Rows keys_page(int width);

// Parts that the screen and the pages share.
[[nodiscard]] Rows hint_rows(const Json& screen, const Json& hint, int width);
[[nodiscard]] Rows win_summary(const Json& win, int width);
// "ONE, line 4: a = 1;"
[[nodiscard]] std::string move_text(const Json& screen, const Json& entry);

}  // namespace interleave::terminal
