#include "game/core/model/endless.h"

#include <algorithm>
#include <charconv>
#include <chrono>

namespace interleave::game {
namespace {

constexpr std::string_view day_prefix = "daily-";
constexpr std::string_view run_prefix = "endless-";

// 0 unless it is all digits.
int whole_number_in(std::string_view text) {
    constexpr std::size_t most_digits = 9;
    int number = 0;
    const char* end = text.data() + text.size();
    const bool is_number = text.size() <= most_digits && std::from_chars(text.data(), end, number).ptr == end;
    return is_number ? std::max(number, 0) : 0;
}

bool is_date(std::string_view text) {
    if (text.size() != std::string_view("YYYY-MM-DD").size() || text[4] != '-' || text[7] != '-') return false;
    const int year = whole_number_in(text.substr(0, 4));
    return year > 0 &&
           (std::chrono::year(year) / whole_number_in(text.substr(5, 2)) / whole_number_in(text.substr(8))).ok();
}

}  // namespace

std::optional<EndlessPuzzle> puzzle_of_day(const std::string& date) {
    if (!is_date(date)) return std::nullopt;
    return EndlessPuzzle{std::string(day_prefix) + date, date, "Today's puzzle", "Puzzle of the Day", {date}};
}

EndlessPuzzle puzzle_of_run(int number) {
    constexpr int puzzles_per_difficulty = 3;
    const std::string label = std::to_string(number);
    const std::string id = std::string(run_prefix) + label;
    const int difficulty = std::min(generate::hardest, 1 + ((number - 1) / puzzles_per_difficulty));
    return {id, label, "Puzzle " + label, "Endless Run", {id, difficulty}, number};
}

std::optional<EndlessPuzzle> endless_puzzle(const std::string& id) {
    if (id.starts_with(day_prefix)) return puzzle_of_day(id.substr(day_prefix.size()));
    const int number = id.starts_with(run_prefix) ? whole_number_in(std::string_view(id).substr(run_prefix.size())) : 0;
    if (number == 0 || puzzle_of_run(number).id != id) return std::nullopt;
    return puzzle_of_run(number);
}

generate::Puzzle PuzzleShelf::get(const EndlessPuzzle& puzzle) const {
    constexpr std::size_t most_kept = 256;
    const std::scoped_lock lock(mutex_);
    if (const auto known = made_.find(puzzle.id); known != made_.end()) return known->second;
    if (made_.size() == most_kept) made_.clear();
    return made_.emplace(puzzle.id, generate::puzzle_for(puzzle.order)).first->second;
}

}  // namespace interleave::game
