// A match so far: its state, its round and every try, each checked against the rules.
#pragma once
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "src/ctf/rules.h"

namespace interleave::ctf {

// A turn in which someone tried: a range of the trace.
struct Turn {
    int round = 1;
    Team team = Team::red;
    std::size_t begin = 0;
    std::size_t end = 0;
};

class Match {
public:
    // The rules must outlive the match.
    explicit Match(const Rules& rules) : rules_(&rules), state_(rules.first()) {}

    [[nodiscard]] const Rules& rules() const { return *rules_; }
    [[nodiscard]] const State& state() const { return state_; }
    [[nodiscard]] std::optional<Outcome> outcome() const { return state_.outcome; }
    [[nodiscard]] int round() const { return round_; }  // in play, or in which the match ended
    [[nodiscard]] std::vector<int> choices() const { return rules_->choices(state_); }
    [[nodiscard]] const std::vector<Try>& trace() const { return trace_; }
    [[nodiscard]] const std::vector<Turn>& turns() const { return turns_; }
    [[nodiscard]] std::span<const Try> tries_of(const Turn& turn) const;

    // Why the rules forbid this now, or nothing if they allow it.
    [[nodiscard]] std::optional<std::string> objection(Team team, int player) const;
    [[nodiscard]] std::optional<std::string> objection(const Try& attempt) const;

    // The player must be one of the choices.
    void play(int player);

private:
    const Rules* rules_;
    State state_;
    int round_ = 1;
    bool is_in_turn_ = false;
    std::vector<Try> trace_;
    std::vector<Turn> turns_;
};

}  // namespace interleave::ctf
