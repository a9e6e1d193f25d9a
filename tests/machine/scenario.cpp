// Reads and writes the notation of scenarios.
#include "tests/machine/scenario.h"

#include <gtest/gtest.h>

#include <sstream>

#include "src/language/load.h"
#include "src/machine/replay.h"

namespace interleave::scenarios {
namespace {

void append_moves(const Machine& machine, const std::string& word, std::vector<Move>& moves) {
    std::istringstream in(word);
    Move move;
    if (word[0] == 'w') move.kind = MoveKind::wake;
    if (word[0] == 't') move.kind = MoveKind::write_through;
    if (word[0] == 's') move.kind = MoveKind::swap;
    if (word[0] == 'h') move.kind = MoveKind::hoist;
    if (move.kind != MoveKind::step) in.ignore();
    int thread = 0;
    in >> thread;
    move.thread = ThreadId{thread};
    std::size_t times = 1;
    for (char mark = 0; in >> mark;) {
        if (mark == '*') {
            in >> times;
        } else if (mark == '~') {
            in >> move.stale;
        } else if (move.kind == MoveKind::write_through || move.kind == MoveKind::hoist) {
            std::string name;
            in >> name;
            move.variable = machine.variable_named(name).value();
        } else if (move.kind == MoveKind::swap) {
            in >> move.position;
        } else {
            in >> move.choice.emplace_back();
        }
    }
    moves.insert(moves.end(), times, move);
}

std::string word_of(const Machine& machine, const Transition& transition) {
    const Move& move = transition.move;
    const std::string thread = std::to_string(move.thread);
    if (move.kind == MoveKind::wake) return 'w' + thread;
    if (move.kind == MoveKind::swap) return 's' + thread + ':' + std::to_string(move.position);
    if (move.kind == MoveKind::hoist) return 'h' + thread + ':' + machine.name_of(move.variable);
    if (move.kind == MoveKind::write_through) {
        return 't' + thread + (machine.rules().memory == MemoryModel::pso ? ':' + machine.name_of(move.variable) : "");
    }
    std::string word = transition.report.result == MoveResult::cut ? "cut" + thread : thread;
    for (std::size_t i = 0; i < move.choice.size(); ++i) word += (i == 0 ? '=' : ',') + std::to_string(move.choice[i]);
    return move.stale == 0 ? word : word + '~' + std::to_string(move.stale);
}

}  // namespace

Machine machine_of(std::string_view headers, std::string_view globals, const Threads& threads) {
    std::ostringstream text;
    text << headers << "\nGLOBAL:\n" << globals << '\n';
    for (std::size_t i = 0; i < threads.size() && !threads.at(i).empty(); ++i) {
        if (threads.at(i).find(":\n") == std::string_view::npos) text << 'T' << i << ":\n";
        text << threads.at(i) << '\n';
    }
    return Machine(load_program("scenario.level", text.str()));
}

Trace trace_of(const Machine& machine, std::string_view moves) {
    Trace trace;
    std::istringstream words{std::string(moves)};
    for (std::string word; words >> word;) {
        if (word == "(") {
            trace.loop = trace.moves.size();
        } else {
            append_moves(machine, word, trace.moves);
        }
    }
    return trace;
}

std::string position_after(const Machine& machine, std::string_view moves) {
    std::string printed;
    const auto result = replay(machine, trace_of(machine, moves), [&](const Transition& transition) {
        for (const std::string& line : transition.report.output) printed += ' ' + line;
    });
    if (const auto* illegal = std::get_if<IllegalMove>(&result)) return "illegal " + std::to_string(illegal->index);
    const auto& end = std::get<Replay>(result);
    std::string text(name_of(end.outcome));
    if (end.win) text += ' ' + std::string(name_of(*end.win));
    if (end.outcome == Outcome::open) {
        for (const Transition& transition : machine.transitions(end.state)) text += ' ' + word_of(machine, transition);
    }
    return printed.empty() ? text : text + " >" + printed;
}

void check(std::string_view headers, std::span<const Scenario> table) {
    for (const Scenario& row : table) {
        try {
            EXPECT_EQ(position_after(machine_of(headers, row.globals, row.threads), row.moves), row.position)
                << row.rule;
        } catch (const InputError& error) {
            ADD_FAILURE() << row.rule << '\n' << error.what();
        }
    }
}

}  // namespace interleave::scenarios
