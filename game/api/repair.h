// Repair.
#pragma once
#include "game/api/common.h"

namespace interleave::api {

struct RepairTask {
    std::string title;
    std::string revision;  // changes when the level's file does
    std::string task;
    std::string text;  // the level's code, without its headers
    std::vector<std::string> rules;
    bool repaired = false;
    Flag is_program;
    API_FIELDS(RepairTask, title, revision, task, text, rules, repaired, is_program)
};

struct RepairOpenRequest {
    LevelRef level;
    API_FIELDS(RepairOpenRequest, level)
    API_REQUEST("repair-open", RepairTask, quick)
};

struct RepairHint {
    std::string text;
    std::vector<int> lines;  // in the text that was sent
    std::optional<std::vector<DiffLine>> diff;
    std::optional<std::string> solution;  // the last hint has the whole repair
    API_FIELDS(RepairHint, text, lines, diff, solution)
};

struct RepairHints {
    std::vector<RepairHint> hints;
    bool more = false;
    API_FIELDS(RepairHints, hints, more)
};

struct RepairHintRequest {
    LevelRef level;
    std::string text;
    std::size_t depth = 0;
    API_FIELDS(RepairHintRequest, level, text, depth)
    API_REQUEST("repair-hint", RepairHints, quick)
};

// An error, or a broken rule and its line.
struct RepairProblem : Problem {
    std::optional<std::string> rule;
    API_FIELDS(RepairProblem, message, line, column, end_line, end_column, rule)
};

// Play it with `position`, a move at a time, and `judge` its end.
struct Attack {
    LevelRef level;
    Moves moves;
    API_FIELDS(Attack, level, moves)
};

API_ENUM(RepairOutcome, accepted, attacked, refused, error, unknown)

struct RepairVerdict {
    RepairOutcome result = RepairOutcome::unknown;
    std::string text;
    std::vector<RepairProblem> problems;
    std::optional<Attack> attack;
    std::optional<std::uint64_t> states;
    API_FIELDS(RepairVerdict, result, text, problems, attack, states)
};

struct RepairRequest {
    LevelRef level;
    std::string text;
    Flag hinted;
    API_FIELDS(RepairRequest, level, text, hinted)
    API_REQUEST("repair", RepairVerdict, search)
};

}  // namespace interleave::api
