// Makes users' text harmless on a terminal, and fits it into columns.
#pragma once
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace interleave {

// One line of valid UTF-8. A tab or line end becomes a space; any other control character, a change
// of direction or a stray byte becomes a visible sign.
[[nodiscard]] std::string printable(std::string_view text);

// The rest take printable text, and count a terminal's cells.
[[nodiscard]] std::size_t cell_count(std::string_view text);
// Ends in an ellipsis if it had to be cut.
[[nodiscard]] std::string clipped(std::string_view text, std::size_t width);
// With spaces on the right.
[[nodiscard]] std::string padded(std::string_view text, std::size_t width);
// The cells of the longest run of letters, digits and underscores.
[[nodiscard]] std::size_t longest_name(std::string_view text);
// Breaks at spaces; failing that, beside a name; and inside one only if it is too long. Empty text has no lines.
[[nodiscard]] std::vector<std::string> wrapped(std::string_view text, std::size_t width);

// "a, b", or "none"
[[nodiscard]] std::string list_or_none(const std::vector<std::string>& names);
// "1,234,567"
[[nodiscard]] std::string grouped(std::uint64_t number);
// "1 move", "1,200 moves"
[[nodiscard]] std::string counted(std::uint64_t number, std::string_view one, std::string_view many = {});
// "512 B", "1.5 GiB"
[[nodiscard]] std::string size_text(std::uint64_t bytes);
// "0.4 ms", "12.3 s"
[[nodiscard]] std::string duration_text(double seconds);

}  // namespace interleave
