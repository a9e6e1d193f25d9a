#include "game/core/levels/move_text.h"

#include <charconv>
#include <utility>

namespace interleave::game {
namespace {

std::string_view prefix_of(MoveKind kind) {
    switch (kind) {
        case MoveKind::wake: return "w";
        case MoveKind::write_through: return "c";
        case MoveKind::swap: return "s";
        case MoveKind::hoist: return "h";
        case MoveKind::step: break;
    }
    return {};
}

bool take_number(std::string_view& text, int& number) {
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    text.remove_prefix(end - text.data());
    return error == std::errc();
}

bool take_prefix(std::string_view& text, std::string_view prefix) {
    if (prefix.empty() || !text.starts_with(prefix)) return false;
    text.remove_prefix(prefix.size());
    return true;
}

MoveKind take_kind(std::string_view& text) {
    for (const MoveKind kind : move_kinds) {
        if (take_prefix(text, prefix_of(kind))) return kind;
    }
    return MoveKind::step;
}

bool take_details(const Machine& machine, std::string_view& text, Move& move) {
    switch (move.kind) {
        case MoveKind::wake: return true;
        case MoveKind::swap: return take_prefix(text, ":") && take_number(text, move.position);
        case MoveKind::write_through:
        case MoveKind::hoist:
            if (!take_prefix(text, ":") || text.empty()) return true;
            move.variable = machine.variable_named(std::exchange(text, {}));
            return move.variable.has_value();
        case MoveKind::step: break;
    }
    for (bool has_more = take_prefix(text, ":"); has_more; has_more = take_prefix(text, ",")) {
        if (!take_number(text, move.choice.emplace_back())) return false;
    }
    return !take_prefix(text, "~") || take_number(text, move.stale);
}

}  // namespace

std::string move_text(const Machine& machine, const Move& move) {
    std::string text = std::string(prefix_of(move.kind)) + std::to_string(move.thread);
    if (move.variable) text += ":" + machine.name_of(move.variable);
    if (move.kind == MoveKind::swap) text += ":" + std::to_string(move.position);
    for (std::size_t i = 0; i < move.choice.size(); ++i) text += (i == 0 ? ":" : ",") + std::to_string(move.choice[i]);
    return move.stale == 0 ? text : text + "~" + std::to_string(move.stale);
}

std::vector<std::string> move_texts(const Machine& machine, std::span<const Move> moves) {
    std::vector<std::string> texts;
    texts.reserve(moves.size());
    for (const Move& move : moves) texts.push_back(move_text(machine, move));
    return texts;
}

std::optional<Move> parse_move(const Machine& machine, std::string_view text) {
    Move move{.kind = take_kind(text)};
    int thread = 0;
    if (!take_number(text, thread) || !take_details(machine, text, move) || !text.empty()) return std::nullopt;
    move.thread = ThreadId{thread};
    return move;
}

}  // namespace interleave::game
