// Translates between the public types and the engine's.
#pragma once
#include <interleave/level.h>

#include <optional>
#include <span>
#include <string_view>
#include <utility>

#include "solver/library/programs.h"
#include "solver/plan/solve.h"
#include "src/machine/machine.h"

namespace interleave::v1 {

// Each has either a machine or a program.
struct Level::Data {
    std::optional<Machine> machine;
    std::shared_ptr<const ProgramData> program;
};

struct Position::Data {
    std::optional<Machine> machine;
    State state;
    std::optional<WinKind> win;
    bool program_ended = false;
    std::optional<ProgramPosition> in_program;
};

struct Internals {
    [[nodiscard]] static const Machine& machine_of(const Level& level) { return *level.data_->machine; }
    [[nodiscard]] static const auto& program_of(const Level& level) { return level.data_->program; }
    [[nodiscard]] static Position position_at(const ProgramPosition& position) {
        return Position(
            std::make_shared<const Position::Data>(Position::Data{.win = position.win(), .in_program = position}));
    }
    [[nodiscard]] static Position position_at(const Machine& machine, State state) {
        const std::optional<WinKind> win = machine.win_at(state);
        return Position(std::make_shared<const Position::Data>(Position::Data{machine, std::move(state), win}));
    }
};

[[nodiscard]] Move public_move(const Machine& machine, const interleave::Move& move, Span statement);

[[nodiscard]] inline SearchOptions search_options_for(const Limits& limits) {
    return {.workers = limits.threads,
            .max_states = limits.max_states,
            .max_memory = limits.max_memory,
            .timeout = limits.timeout,
            .is_interrupted = limits.is_interrupted};
}

[[nodiscard]] inline Verdict public_verdict(interleave::Verdict verdict) {
    if (verdict == interleave::Verdict::unknown) return Verdict::unknown;
    return verdict == interleave::Verdict::safe ? Verdict::safe : Verdict::winnable;
}

[[nodiscard]] inline std::size_t hash_of(std::span<const std::byte> bytes) {
    return std::hash<std::string_view>()({reinterpret_cast<const char*>(bytes.data()), bytes.size()});
}

// Of any list of names with values.
template <class Values>
[[nodiscard]] std::vector<Variable> public_variables(Values values) {
    std::vector<Variable> variables;
    variables.reserve(values.size());
    for (auto& [name, value] : values) variables.push_back({std::move(name), std::move(value)});
    return variables;
}

template <class Named>
[[nodiscard]] std::string name_or_empty(const std::optional<Named>& named) {
    return named ? std::string(name_of(*named)) : std::string();
}

template <class Work>
auto with_public_errors(const Work& work) {
    try {
        return work();
    } catch (const InputError& error) {
        throw Error(error.what(), error.position().line);
    }
}

}  // namespace interleave::v1
