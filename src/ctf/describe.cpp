// Tells a match in words, and draws its board in text.
#include "src/ctf/describe.h"

#include <algorithm>
#include <limits>
#include <map>

namespace interleave::ctf {
namespace {

struct Piece {
    Team team;
    std::string label;
};

std::map<Square, Piece> pieces_of(const Match& match) {
    std::map<Square, Piece> pieces;
    for (const Team team : teams) pieces[match.rules().board().flags[team]] = {team, team == Team::red ? "RF" : "BF"};
    for (const Team team : teams) {
        int player = 0;
        for (const Square square : match.state().players[team]) {
            pieces[square] = {team, name_of(team).front() + std::to_string(player++)};
        }
    }
    return pieces;
}

int cell_width(const Board& board) {
    return static_cast<int>(std::to_string(board.team_size() - 1).size()) + 2;
}

Square leader_of(const Match& match) {
    Square leader;
    int least = std::numeric_limits<int>::max();
    for (const Team team : teams) {
        for (const Square square : match.state().players[team]) {
            if (const int distance = match.rules().distance(team, square); distance < least) {
                least = distance;
                leader = square;
            }
        }
    }
    return leader;
}

std::string describe_run(std::span<const Try> run) {
    const std::string player = std::to_string(run.front().player);
    if (!run.front().moved()) return player + " stuck";
    return player + " to " + text_of(run.back().to) + (run.back().moved() ? "" : ", then stuck");
}

}  // namespace

std::string describe(const Board& board) {
    return std::to_string(board.width) + " by " + std::to_string(board.height) + ", " +
           std::to_string(board.team_size()) + " a side";
}

std::string describe(const Settings& settings) {
    std::string text =
        "red " + std::string(name_of(settings.strategy.red)) + ", blue " + std::string(name_of(settings.strategy.blue));
    if (uses_quantum(settings.strategy.red) || uses_quantum(settings.strategy.blue)) {
        text += ", quantum " + std::to_string(settings.quantum);
    }
    return text;
}

std::string describe(const Try& attempt) {
    const std::string name = player_name(attempt.team, attempt.player);
    if (!attempt.moved()) return name + " is stuck on " + text_of(attempt.from);
    return name + " moves from " + text_of(attempt.from) + " to " + text_of(attempt.to);
}

std::string describe(const Match& match, const Turn& turn) {
    std::string text;
    for (std::span<const Try> rest = match.tries_of(turn); !rest.empty();) {
        std::size_t length = 1;
        while (length < rest.size() && rest[length].player == rest.front().player) ++length;
        text += (text.empty() ? "" : "; ") + describe_run(rest.first(length));
        rest = rest.subspan(length);
    }
    return text;
}

std::string describe_result(const Match& match) {
    const std::string round = "round " + std::to_string(match.round());
    if (!match.outcome()) {
        return "The match is open: it is " + std::string(name_of(match.state().team)) + "'s turn in " + round + ".";
    }
    if (match.outcome() == Outcome::draw) return "A draw: nobody moved in " + round + ".";
    const Try& last = match.trace().back();
    return (last.team == Team::red ? "Red" : "Blue") + (" wins in " + round) + ": " +
           player_name(last.team, last.player) + " takes the flag.";
}

Window window_for(const Match& match, int columns, int lines) {
    const Board& board = match.rules().board();
    const int width = std::clamp(columns / cell_width(board), 1, board.width);
    const int height = std::clamp(lines, 1, board.height);
    const Square leader = leader_of(match);
    const auto start = [](int middle, int shown, int size) {
        return static_cast<std::int16_t>(std::clamp(middle - shown / 2, 0, size - shown));
    };
    return {{start(leader.x, width, board.width), start(leader.y, height, board.height)}, width, height};
}

std::string draw_board(const Match& match, const Window& window, bool in_colour) {
    const std::map<Square, Piece> pieces = pieces_of(match);
    const auto width = static_cast<std::size_t>(cell_width(match.rules().board()));
    std::string text;
    for (std::int16_t y = window.corner.y; y - window.corner.y < window.height; ++y) {
        for (std::int16_t x = window.corner.x; x - window.corner.x < window.width; ++x) {
            const auto piece = pieces.find({x, y});
            const std::string label = piece == pieces.end() ? "." : piece->second.label;
            text.append(width - label.size(), ' ');
            if (in_colour && piece != pieces.end()) {
                text += (piece->second.team == Team::red ? "\x1b[1;31m" : "\x1b[1;34m") + label + "\x1b[0m";
            } else {
                text += label;
            }
        }
        text += '\n';
    }
    return text;
}

}  // namespace interleave::ctf
