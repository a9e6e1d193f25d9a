// Styled rows of text, and ways to fit them into a terminal's cells.
#pragma once
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace interleave::terminal {

enum class Style : std::uint8_t { plain, faint, strong, inverse, keyword, literal, shared, good, bad, link };

// All text reaches the screen through this, which makes its control characters harmless.
class Piece {
public:
    Piece(std::string_view text, Style style = Style::plain);  // NOLINT(google-explicit-constructor)

    [[nodiscard]] const std::string& text() const { return text_; }
    [[nodiscard]] Style style() const { return style_; }

private:
    std::string text_;
    Style style_;
};

using Row = std::vector<Piece>;
using Rows = std::vector<Row>;

template <class T>
void append(std::vector<T>& items, const std::vector<T>& more) {
    items.insert(items.end(), more.begin(), more.end());
}

[[nodiscard]] int count_of(const Rows& rows);
[[nodiscard]] int width_of(const Row& row);
// Exactly so wide: clipped, or filled with spaces in that style.
[[nodiscard]] Row fitted(const Row& row, int width, Style filling = Style::plain);
// Breaks at spaces. Rows after the first are indented.
[[nodiscard]] Rows wrap(const Row& row, int width, int indent = 0);
[[nodiscard]] Rows paragraph(std::string_view text, int width, Style style = Style::plain);
// Items with two spaces between them, none split unless it is wider than a row.
[[nodiscard]] Rows flow(const Rows& items, int width);
// If rows have to go, the last one left ends with the notice.
[[nodiscard]] Rows at_most(Rows rows, int height, int width, std::string_view notice);
// Exactly so many rows, from `top` on.
[[nodiscard]] Rows slice(const Rows& rows, int top, int height);
// The top of a window of that height which has the row near its middle.
[[nodiscard]] int top_around(int row, int count, int height);
[[nodiscard]] Rows side_by_side(const std::vector<Rows>& columns, int column_width);

[[nodiscard]] Row title_bar(std::string_view left, std::string_view right, int width);
[[nodiscard]] Row divider(std::string_view label, int width);

}  // namespace interleave::terminal
