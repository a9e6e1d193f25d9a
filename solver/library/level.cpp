// Levels, positions and solve() of the public library.
#include <interleave/level.h>

#include <algorithm>
#include <variant>

#include "solver/level/part_bytes.h"
#include "solver/library/internals.h"
#include "solver/plan/outcomes.h"
#include "solver/program/load.h"
#include "src/describe/describe.h"
#include "src/io/files.h"
#include "src/language/limits.h"
#include "src/language/load.h"

namespace interleave::v1 {
namespace {

interleave::Move engine_move(const Machine& machine, const Move& move) {
    const auto kind = std::ranges::find(move_kinds, move.kind, [](MoveKind each) { return name_of(each); });
    if (kind == move_kinds.end())
        throw Error("`" + move.kind + "` is no kind of move; the kinds are step, wake, write-through, swap and hoist");
    interleave::Move made{*kind, ThreadId{move.thread}, move.choice, {}, move.position, move.stale};
    if (move.variable.empty() || (*kind != MoveKind::write_through && *kind != MoveKind::hoist)) return made;
    made.variable = machine.variable_named(move.variable);
    if (!made.variable) throw Error("the move can't be made: the level has no shared variable `" + move.variable + "`");
    return made;
}

std::vector<Move> public_trace(const Machine& machine, const Trace& trace) {
    std::vector<Move> moves;
    std::ignore = replay(machine, trace, [&](const interleave::Transition& made) {
        moves.push_back(public_move(machine, made.move, made.report.statement));
    });
    return moves;
}

ThreadId checked_thread(const Machine& machine, int thread) {
    if (thread < 0 || thread >= machine.thread_count())
        throw std::out_of_range("the level has no thread " + std::to_string(thread));
    return ThreadId{thread};
}

}  // namespace

Move public_move(const Machine& machine, const interleave::Move& move, Span statement) {
    const Source& source = machine.program().source;
    const int line = source.position(statement.begin).line;
    return {std::string(name_of(move.kind)),        move.thread,   move.choice,
            machine.name_of(move.variable),         move.position, line,
            std::string(source.trimmed_line(line)), move.stale};
}

std::vector<Move> Position::moves() const {
    if (data_->in_program) return with_public_errors([&] { return data_->in_program->moves(); });
    std::vector<Move> moves;
    if (data_->win || data_->program_ended) return moves;
    for (const auto& transition : with_public_errors([&] { return data_->machine->transitions(data_->state); })) {
        if (transition.report.result == MoveResult::cut) continue;
        moves.push_back(public_move(*data_->machine, transition.move, transition.report.statement));
    }
    return moves;
}

Position Position::after(const Move& move) const {
    if (data_->in_program)
        return with_public_errors([&] { return Internals::position_at(data_->in_program->after(move)); });
    if (data_->win || data_->program_ended) throw Error("the move can't be made: the game is over");
    return with_public_errors([&] {
        auto result = data_->machine->apply(data_->state, engine_move(*data_->machine, move));
        if (const auto* refusal = std::get_if<Refusal>(&result))
            throw Error("the move can't be made: " + refusal->reason);
        auto& made = std::get<interleave::Transition>(result);
        if (made.report.result == MoveResult::continues)
            return Internals::position_at(*data_->machine, std::move(made.next));
        return Position(
            std::make_shared<const Data>(Data{data_->machine, std::move(made.next), made.report.win, true}));
    });
}

std::string Position::win() const {
    return name_or_empty(data_->win);
}

std::vector<Variable> Position::variables() const {
    if (data_->in_program) return data_->in_program->variables();
    return public_variables(shared_values(*data_->machine, data_->state));
}

int Position::line(int thread) const {
    if (data_->in_program) return data_->in_program->line(thread);
    const std::optional<Span> statement =
        active_statement(*data_->machine, data_->state, checked_thread(*data_->machine, thread));
    return statement ? data_->machine->program().source.position(statement->begin).line : 0;
}

std::vector<Variable> Position::locals(int thread) const {
    if (data_->in_program) return data_->in_program->locals(thread);
    const ThreadId id = checked_thread(*data_->machine, thread);
    // The step that ended the program may have left its own frame half made.
    if (data_->program_ended) return {};
    return public_variables(local_values(*data_->machine, data_->state.threads[id]));
}

bool Position::operator==(const Position& other) const {
    const Data& left = *data_;
    const Data& right = *other.data_;
    if (!left.machine || !right.machine) return left.in_program == right.in_program;
    return &left.machine->program() == &right.machine->program() && left.state == right.state &&
           left.win == right.win && left.program_ended == right.program_ended;
}

std::size_t Position::hash() const {
    if (data_->in_program) return data_->in_program->hash();
    return hash_of(std::as_bytes(PartWriter().bytes_of(data_->state)));
}

Level Level::from_file(const std::string& path, const Overrides& overrides) {
    const std::size_t most = program::is_program_path(path) ? program::most_file_bytes : limits::file_bytes;
    return from_text(with_public_errors([&] { return read_file(path, most); }), overrides, path);
}

Level Level::from_text(std::string_view text, const Overrides& overrides, const std::string& name) {
    return with_public_errors([&] {
        std::optional<Program> level;
        Data data{.program = load_either(name, text, overrides, level)};
        if (level) data.machine.emplace(*std::move(level));
        return Level(std::make_shared<const Data>(std::move(data)));
    });
}

std::string Level::title() const {
    return data_->program ? data_->program->title : data_->machine->program().headers.title;
}

std::vector<std::string> Level::thread_names() const {
    std::vector<std::string> names;
    if (data_->program) {
        for (const image::Entry& entry : data_->program->subject.image->entries) names.push_back(entry.name);
        return names;
    }
    for (const Thread& thread : data_->machine->program().threads) names.push_back(thread.name);
    return names;
}

Position Level::start() const {
    if (data_->program)
        return with_public_errors([&] { return Internals::position_at(ProgramPosition(data_->program)); });
    return with_public_errors([&] { return Internals::position_at(*data_->machine, data_->machine->first_state()); });
}

std::vector<std::string> tests_in(const std::string& path, const Overrides& overrides) {
    return with_public_errors([&] {
        const compiler::Project project(files_of(path, read_file(path, program::most_file_bytes), overrides));
        std::vector<std::string> names;
        for (const compiler::TestCase& test : project.tests()) {
            if (!test.is_skipped) names.push_back(test.name);
        }
        return names;
    });
}

Solution solve(const Level& level, const Limits& limits) {
    if (const auto& program = Internals::program_of(level)) {
        return with_public_errors([&] { return solve_program(*program, limits); });
    }
    const Machine& machine = Internals::machine_of(level);
    const auto found =
        with_public_errors([&] { return interleave::solve(machine, {.search = search_options_for(limits)}); });
    return {{public_verdict(found.verdict), name_or_empty(found.reason), found.states, found.transitions},
            name_or_empty(found.win),
            found.optimal,
            public_trace(machine, found.trace),
            found.trace.loop,
            found.bounds_staleness};
}

Outcomes outcomes(const Level& level, const Limits& limits) {
    if (const auto& program = Internals::program_of(level)) {
        return with_public_errors([&] { return program_outcomes(*program, limits); });
    }
    const Machine machine = machine_for_outcomes(Internals::machine_of(level).program());
    const auto found = with_public_errors([&] { return outcomes_of(machine, {.search = search_options_for(limits)}); });
    Outcomes all{{}, !found.reason, name_or_empty(found.reason), found.bounds_staleness};
    for (const RunOutcome& each : found.all)
        all.outcomes.push_back(
            {std::string(name_of_ending(each.ending)), each.output, public_trace(machine, each.trace)});
    return all;
}

}  // namespace interleave::v1
