// Screens that every other screen uses: a page to read, and a list to pick from.
#pragma once
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "game/terminal/session.h"

namespace interleave::terminal {

using KeyLabels = std::vector<std::pair<std::string, std::string>>;

[[nodiscard]] Rows key_bar(const KeyLabels& keys, int width);
// The whole screen: a title, the part of `body` around its row `focus`, and a footer.
[[nodiscard]] Rows framed(const std::string& title, const Rows& body, int focus, const Rows& footer);
// Where a key takes a cursor in a list of `count`.
[[nodiscard]] int moved_by(const Key& key, int cursor, int count);

// The page is laid out again, for a width, when the terminal is resized.
void read_page(Session& session, const std::string& title, const std::function<Rows(int)>& lay_out);
void read_text(Session& session, const std::string& title, const std::string& text);
// Nothing if the player cancels.
[[nodiscard]] std::optional<int> pick(Session& session, const std::string& prompt,
                                      const std::vector<std::string>& labels, int selected = 0);

// One item of a list, marked if the cursor is on it.
[[nodiscard]] Row list_row(const std::string& label, bool is_selected);

}  // namespace interleave::terminal
