// Tells a match in words, and draws its board in text.
#pragma once
#include <string>

#include "src/ctf/match.h"

namespace interleave::ctf {

[[nodiscard]] std::string describe(const Board& board);        // "8 by 5, 4 a side"
[[nodiscard]] std::string describe(const Settings& settings);  // "red sequential, blue fair, quantum 5"
[[nodiscard]] std::string describe(const Try& attempt);        // "red 0 moves from (1, 2) to (1, 3)"
// Who tried, in order, with a player's tries in a row told as one: "0 to (1, 3); 1 stuck".
[[nodiscard]] std::string describe(const Match& match, const Turn& turn);
// "Red wins in round 7: red 2 takes the flag.", or whose turn it is.
[[nodiscard]] std::string describe_result(const Match& match);

// A rectangle of squares.
struct Window {
    Square corner;
    int width = 0;
    int height = 0;
};

// The part of the board that fits so many characters, around the player who is closest to a flag.
[[nodiscard]] Window window_for(const Match& match, int columns, int lines);
// Players are r0, b1 and so on, and the flags RF and BF. Row 0 is at the top.
[[nodiscard]] std::string draw_board(const Match& match, const Window& window, bool in_colour);

}  // namespace interleave::ctf
