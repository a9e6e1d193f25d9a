// Reads a board file.
#include "src/ctf/board.h"

#include <algorithm>
#include <charconv>
#include <limits>
#include <map>
#include <optional>

namespace interleave::ctf {
namespace {

constexpr std::string_view no_break_space = "\xC2\xA0";
constexpr std::string_view separator_line = "sep=";  // Excel's way to name a file's separator

// Spreadsheets may write 8 as "8" or 8.00. A number too large for an int is too large for any board.
std::optional<int> whole_number(std::string_view text) {
    if (text.size() > 2 && text.front() == '"' && text.back() == '"') text = text.substr(1, text.size() - 2);
    int value = 0;
    const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error == std::errc::invalid_argument) return std::nullopt;
    const std::string_view rest = text.substr(static_cast<std::size_t>(stop - text.data()));
    if (!rest.empty() && (rest.front() != '.' || rest.find_first_not_of('0', 1) != std::string_view::npos)) {
        return std::nullopt;
    }
    return error == std::errc::result_out_of_range ? std::numeric_limits<int>::max() : value;
}

class BoardReader {
public:
    BoardReader(const Source& source, std::uint32_t offset) : source_(&source), last_{offset, offset}, at_(offset) {
        if (rest().starts_with(separator_line)) at_ += separator_line.size();
    }

    Board read() {
        board_.width = number_in("the width", max_side);
        board_.height = number_in("the height", max_side);
        team_size_ = number_in("the number of players in a team", max_players);
        if (2 * team_size_ + 2 > board_.width * board_.height) {
            fail(last_, "two flags and " + std::to_string(2 * team_size_) + " players don't fit on " + size_text());
        }
        for (const Team team : teams) board_.flags[team] = square("the " + std::string(name_of(team)) + " flag");
        for (const Team team : teams) {
            for (int player = 0; player < team_size_; ++player) {
                board_.players[team].push_back(
                    square(std::string(name_of(team)) + " player " + std::to_string(player)));
            }
        }
        if (const auto extra = next_word())
            fail(*extra, "too many numbers: " + count_text() + ", and this is one more");
        return board_;
    }

private:
    [[noreturn]] void fail(Span span, const std::string& cause) const { throw InputError(*source_, span, cause); }

    [[nodiscard]] std::string_view rest() const { return std::string_view(source_->text()).substr(at_); }

    [[nodiscard]] std::string size_text() const {
        return "a board of " + std::to_string(board_.width) + " by " + std::to_string(board_.height);
    }

    [[nodiscard]] std::string count_text() const {
        constexpr int before_players = 7;
        return "a board with " + std::to_string(team_size_) + " a side has " +
               std::to_string(before_players + 4 * team_size_);
    }

    [[nodiscard]] std::uint32_t separator_length() const {
        if (rest().starts_with(no_break_space) || rest().starts_with("\"\"")) return 2;
        return std::string_view(" \t\n,;").find(rest().front()) == std::string_view::npos ? 0 : 1;
    }

    std::optional<Span> next_word() {
        while (!rest().empty() && separator_length() > 0) at_ += separator_length();
        if (rest().empty()) return std::nullopt;
        const std::uint32_t begin = at_;
        while (!rest().empty() && separator_length() == 0) ++at_;
        return Span{begin, at_};
    }

    int number(const std::string& meaning) {
        const auto word = next_word();
        if (!word) {
            fail({last_.end, last_.end}, "too few numbers: the file ends before " + meaning +
                                             (team_size_ > 0 ? "; " + count_text() : std::string()));
        }
        last_ = *word;
        const auto value = whole_number(source_->slice(*word));
        if (!value) fail(*word, "expected a whole number for " + meaning + "; a board holds only numbers");
        return *value;
    }

    int number_in(const std::string& meaning, int most) {
        const int value = number(meaning);
        if (value < 1 || value > most) fail(last_, meaning + " must be from 1 to " + std::to_string(most));
        return value;
    }

    std::int16_t coordinate(const std::string& piece, const std::string& axis, int size) {
        const int value = number("the " + axis + " of " + piece);
        if (value < 0 || value >= size) {
            fail(last_, piece + " is off the board: on " + size_text() + ", " + axis + " runs from 0 to " +
                            std::to_string(size - 1));
        }
        return static_cast<std::int16_t>(value);
    }

    Square square(const std::string& piece) {
        Square place{.x = coordinate(piece, "x", board_.width)};
        const std::uint32_t begin = last_.begin;
        place.y = coordinate(piece, "y", board_.height);
        if (const auto [holder, is_free] = holders_.emplace(place, piece); !is_free) {
            fail({begin, last_.end}, piece + " is on the same square as " + holder->second + ", " + text_of(place));
        }
        return place;
    }

    const Source* source_;
    Span last_;
    std::uint32_t at_;
    int team_size_ = 0;
    Board board_;
    std::map<Square, std::string> holders_;
};

}  // namespace

Board read_board(const Source& source) {
    return read_board(source, 0);
}

Board read_board(const Source& source, std::uint32_t offset) {
    return BoardReader(source, offset).read();
}

std::string_view name_of(Team team) {
    return team == Team::red ? "red" : "blue";
}

std::string player_name(Team team, int player) {
    return std::string(name_of(team)) + " " + std::to_string(player);
}

std::string text_of(Square square) {
    return "(" + std::to_string(square.x) + ", " + std::to_string(square.y) + ")";
}

}  // namespace interleave::ctf
