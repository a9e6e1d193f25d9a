// What `repair` found in each attempt, as text, a table, CSV or JSON.
#pragma once
#include <iosfwd>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <span>
#include <string>

#include "solver/repair/judge.h"
#include "tools/cli/framework/command.h"
#include "tools/cli/program_report.h"

namespace interleave::cli {

struct Attempt {
    std::string path;
    std::optional<InputError> error;  // it is no valid level
    RepairJudgement judgement;
    std::string doubts;  // the warnings of the level's reader, as they are printed

    // These are for a program.
    std::string error_text;  // which may tell of several errors
    std::optional<LoadedProgram> attacked;
    program::Solution attack;
    std::string kind;  // of a change that was proposed
    std::string diff;

    [[nodiscard]] std::string verdict() const { return error ? "invalid" : std::string(name_of(judgement.verdict)); }
    [[nodiscard]] std::string rule() const { return judgement.rule ? std::string(name_of(*judgement.rule)) : ""; }
    [[nodiscard]] int line() const { return error ? error->position().line : judgement.line; }
    [[nodiscard]] const std::string& message() const { return error ? error->cause() : judgement.message; }
    [[nodiscard]] bool is_accepted() const { return judgement.verdict == RepairVerdict::accepted; }
};

void print_attempt(std::ostream& out, const Attempt& attempt, bool as_json);
void print_attempts_table(std::ostream& out, std::span<const Attempt> attempts);
void print_attempts_csv(std::ostream& out, std::span<const Attempt> attempts);
void print_attempts_json(std::ostream& out, std::span<const Attempt> attempts);

}  // namespace interleave::cli
