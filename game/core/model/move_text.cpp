#include "game/core/model/move_text.h"

#include <charconv>

namespace interleave::game {
namespace {

bool take_number(std::string_view& text, int& number) {
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    text.remove_prefix(end - text.data());
    return error == std::errc();
}

bool take_character(std::string_view& text, char character) {
    if (!text.starts_with(character)) return false;
    text.remove_prefix(1);
    return true;
}

MoveKind take_kind(std::string_view& text) {
    if (take_character(text, 'w')) return MoveKind::wake;
    if (take_character(text, 'c')) return MoveKind::write_through;
    return take_character(text, 's') ? MoveKind::swap : MoveKind::step;
}

}  // namespace

std::string move_text(const Machine& machine, const Move& move) {
    std::string text = std::to_string(move.thread);
    const std::string variable = variable_of(machine, move);
    switch (move.kind) {
        case MoveKind::wake: return "w" + text;
        case MoveKind::write_through: return "c" + text + (variable.empty() ? "" : ":" + variable);
        case MoveKind::swap: return "s" + text + ":" + std::to_string(move.position);
        case MoveKind::step: break;
    }
    for (std::size_t i = 0; i < move.choice.size(); ++i) text += (i == 0 ? ":" : ",") + std::to_string(move.choice[i]);
    return text;
}

std::vector<std::string> move_texts(const Machine& machine, std::span<const Move> moves) {
    std::vector<std::string> texts;
    texts.reserve(moves.size());
    for (const Move& move : moves) texts.push_back(move_text(machine, move));
    return texts;
}

std::optional<Move> parse_move(const Machine& /*machine*/, std::string_view text) {
    Move move{.kind = take_kind(text)};
    if (!take_number(text, move.thread)) return std::nullopt;
    if (text.empty() && move.kind != MoveKind::swap) return move;
    if (move.kind == MoveKind::wake || !take_character(text, ':')) return std::nullopt;
    if (move.kind == MoveKind::write_through) {
        move.variable = text;
        return move;
    }
    if (move.kind == MoveKind::swap) {
        if (!take_number(text, move.position)) return std::nullopt;
    } else {
        for (bool has_more = true; has_more; has_more = take_character(text, ',')) {
            if (!take_number(text, move.choice.emplace_back())) return std::nullopt;
        }
    }
    return text.empty() ? std::optional(move) : std::nullopt;
}

std::string variable_of(const Machine& /*machine*/, const Move& move) {
    return move.variable;
}

}  // namespace interleave::game
