#include "game/core/programs/move_code.h"

#include <charconv>

namespace interleave::game {
namespace {

// By runtime::MoveKind. A step has none.
constexpr std::string_view kind_letters = " wch";

bool names_a_variable(runtime::MoveKind kind) {
    return kind == runtime::MoveKind::hoist || kind == runtime::MoveKind::write_through;
}

}  // namespace

std::string move_code(const runtime::Move& move) {
    std::string text;
    if (move.kind != runtime::MoveKind::step) text += kind_letters[static_cast<std::size_t>(move.kind)];
    text += std::to_string(move.thread);
    std::vector<int> numbers;
    if (names_a_variable(move.kind)) numbers = {static_cast<int>(move.variable), move.position};
    numbers.insert(numbers.end(), move.choice.begin(), move.choice.end());
    for (std::size_t i = 0; i < numbers.size(); ++i) text += (i == 0 ? ":" : ",") + std::to_string(numbers[i]);
    return move.stale == 0 ? text : text + "~" + std::to_string(move.stale);
}

std::vector<std::string> move_codes(std::span<const runtime::Move> moves) {
    std::vector<std::string> texts;
    texts.reserve(moves.size());
    for (const runtime::Move& move : moves) texts.push_back(move_code(move));
    return texts;
}

std::optional<runtime::Move> move_coded_as(std::string_view text) {
    runtime::Move move;
    const std::size_t kind = text.empty() ? std::string_view::npos : kind_letters.find(text.front(), 1);
    if (kind != std::string_view::npos) move.kind = static_cast<runtime::MoveKind>(kind);
    std::vector<int> numbers;
    const char* const end = text.data() + text.size();
    for (const char* at = text.data() + (kind == std::string_view::npos ? 0 : 1); at < end;) {
        const bool is_age = !numbers.empty() && at[-1] == '~';
        const char* const past = std::from_chars(at, end, is_age ? move.stale : numbers.emplace_back()).ptr;
        at = past == end ? end : past + 1;
    }
    const std::ptrdiff_t first_choice = names_a_variable(move.kind) ? 3 : 1;
    if (std::ssize(numbers) < first_choice) return std::nullopt;
    move.thread = numbers[0];
    if (names_a_variable(move.kind)) {
        move.variable = runtime::Site{numbers[1]};
        move.position = numbers[2];
    }
    move.choice.assign(numbers.begin() + first_choice, numbers.end());
    // Each move has one spelling, so this finds whatever is amiss.
    return move_code(move) == text ? std::optional(move) : std::nullopt;
}

}  // namespace interleave::game
