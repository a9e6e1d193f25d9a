// Keeps the record of a match, and says why a try is illegal.
#include "src/ctf/match.h"

#include <algorithm>

namespace interleave::ctf {

std::span<const Try> Match::tries_of(const Turn& turn) const {
    return std::span(trace_).subspan(turn.begin, turn.end - turn.begin);
}

std::optional<std::string> Match::objection(Team team, int player) const {
    if (state_.outcome) return "the match is already over: " + std::string(verdict_text(*state_.outcome));
    if (player < 0 || player >= rules_->board().team_size()) return "there is no player " + player_name(team, player);
    if (team != state_.team) return "it is " + std::string(name_of(state_.team)) + "'s turn";
    const std::vector<int> allowed = choices();
    if (std::ranges::find(allowed, player) != allowed.end()) return std::nullopt;
    if (state_.runner) return player_name(team, *state_.runner) + " has not finished its share";
    const std::string under = "under " + std::string(name_of(rules_->settings().strategy[team])) + ", ";
    if (allowed.size() == 1) return under + "the next try belongs to " + player_name(team, allowed.front());
    return under + player_name(team, player) + " has no try left in this turn";
}

std::optional<std::string> Match::objection(const Try& attempt) const {
    if (auto reason = objection(attempt.team, attempt.player)) return reason;
    const std::string name = player_name(attempt.team, attempt.player);
    const Square from = state_.players[attempt.team][attempt.player];
    if (attempt.from != from) return name + " stands on " + text_of(from) + ", not on " + text_of(attempt.from);
    if (rules_->is_stuck(state_, attempt.team, attempt.player)) {
        if (attempt.moved()) return name + " is stuck on " + text_of(from);
    } else if (const Square to = rules_->aim(attempt.team, from); attempt.to != to) {
        return name + " moves to " + text_of(to) + ", not to " + text_of(attempt.to);
    }
    return std::nullopt;
}

void Match::play(int player) {
    if (!is_in_turn_) turns_.push_back({.round = round_, .team = state_.team, .begin = trace_.size()});
    const Played played = rules_->play(state_, player);
    trace_.push_back(played.attempt);
    turns_.back().end = trace_.size();
    is_in_turn_ = !played.ends_turn;
    if (played.begins_round) ++round_;
}

}  // namespace interleave::ctf
