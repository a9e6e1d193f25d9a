#include "solver/library/programs.h"

#include <algorithm>
#include <map>

#include "solver/library/internals.h"
#include "solver/plan/outcomes.h"
#include "solver/program/load.h"
#include "solver/program/loop_watch.h"
#include "solver/program/outcomes.h"
#include "solver/program/program_space.h"
#include "src/io/files.h"
#include "src/narrate/narrate.h"
#include "src/narrate/variables.h"

namespace interleave::v1 {
namespace {

Move public_program_move(const runtime::Machine& machine, const runtime::Move& move, const narrate::SourceLine& line) {
    return {.kind = std::string(name_of(program::kind_in_levels(move.kind))),
            .thread = move.thread,
            .choice = move.choice,
            .variable = move.variable == runtime::Site::none ? "" : machine.name_of(move.variable),
            .position = move.position,
            .line = line.line,
            .text = line.text(),
            .stale = move.stale,
            .file = line.file()};
}

std::vector<Move> public_program_trace(const narrate::Film& film, const program::Trace& trace) {
    const std::vector<narrate::SourceLine> lines = narrate::lines_of(film);
    std::vector<Move> moves;
    for (const runtime::Move& move : trace.moves) {
        moves.push_back(public_program_move(*film.machine, move, lines[moves.size()]));
    }
    return moves;
}

}  // namespace

ProgramPosition::ProgramPosition(std::shared_ptr<const ProgramData> program) : program_(std::move(program)) {
    runtime::Playback playback(*program_->machine);
    state_ = playback.state();
    serials_ = playback.serials();
    threads_so_far_ = static_cast<int>(program_->subject.image->entries.size());
    win_ = playback.expand().win;
}

Move ProgramPosition::describe(const runtime::Move& move) const {
    const runtime::Machine& machine = *program_->machine;
    const runtime::Story story = runtime::Playback(machine, state_).play(move).value_or(runtime::Story{});
    Move described = public_program_move(machine, move, narrate::line_of(machine.image(), story));
    described.thread = serials_[static_cast<std::size_t>(move.thread)];
    return described;
}

std::vector<Move> ProgramPosition::moves() const {
    std::vector<Move> moves;
    if (is_over()) return moves;
    runtime::Runner runner(*program_->machine);
    for (const runtime::Successor& each : runner.expand(state_).successors) {
        if (each.result != runtime::Result::cut) moves.push_back(describe(each.move));
    }
    return moves;
}

ProgramPosition ProgramPosition::after(const Move& move) const {
    if (is_over()) throw Error("the move can't be made: the program has stopped");
    const runtime::Machine& machine = *program_->machine;
    runtime::Playback playback(machine, state_);
    const std::span<const runtime::Successor> successors = playback.expand().successors;
    const auto meant = std::ranges::find_if(successors, [&](const runtime::Successor& each) {
        const Move own = public_program_move(machine, each.move, {});
        return each.result != runtime::Result::cut && serials_[static_cast<std::size_t>(own.thread)] == move.thread &&
               std::tie(own.kind, own.choice, own.variable, own.position, own.stale) ==
                   std::tie(move.kind, move.choice, move.variable, move.position, move.stale);
    });
    if (meant == successors.end()) {
        throw Error("the move can't be made: thread " + std::to_string(move.thread) + " has no such move");
    }
    const runtime::Move made = meant->move;
    std::map<int, int> serials;  // from the playback's own
    for (const int own : playback.serials()) serials.emplace(own, serials_[serials.size()]);
    const runtime::Story story = playback.play(made).value();

    ProgramPosition next = *this;
    next.has_ended_ = story.successor.result != runtime::Result::continues;
    next.win_ = next.has_ended_ ? story.successor.win : playback.expand().win;
    if (next.has_ended_) return next;
    for (const runtime::Event& event : story.events) {
        if (event.kind == runtime::Event::Kind::start) serials.emplace(event.thread, next.threads_so_far_++);
    }
    next.state_ = playback.state();
    next.serials_ = playback.serials();
    for (int& serial : next.serials_) serial = serials.at(serial);
    return next;
}

std::vector<Variable> ProgramPosition::variables() const {
    const runtime::Snapshot snapshot = runtime::Playback(*program_->machine, state_).snapshot();
    return public_variables(narrate::variables_in(program_->machine->image(), snapshot));
}

runtime::ThreadSnapshot ProgramPosition::snapshot_of(int thread) const {
    if (thread < 0 || thread >= threads_so_far_) {
        throw std::out_of_range("the program has no thread " + std::to_string(thread));
    }
    const auto place = static_cast<std::size_t>(std::ranges::find(serials_, thread) - serials_.begin());
    if (place == serials_.size()) return {};
    return runtime::Playback(*program_->machine, state_).snapshot().threads[place];
}

int ProgramPosition::line(int thread) const {
    return narrate::line_of(program_->machine->image(), snapshot_of(thread).calls).line;
}

std::vector<Variable> ProgramPosition::locals(int thread) const {
    const runtime::ThreadSnapshot snapshot = snapshot_of(thread);
    if (has_ended_) return {};
    return public_variables(narrate::locals_in(program_->machine->image(), snapshot));
}

bool ProgramPosition::operator==(const ProgramPosition& other) const {
    return program_ == other.program_ && state_ == other.state_ && win_ == other.win_ && has_ended_ == other.has_ended_;
}

std::size_t ProgramPosition::hash() const {
    return hash_of(std::as_bytes(std::span(state_)));
}

std::vector<compiler::SourceFile> files_of(const std::string& name, std::string_view text, const Overrides& overrides) {
    std::vector<compiler::SourceFile> files{{name, std::string(text)}};
    for (const std::string& path : overrides.with) files.push_back({path, read_file(path, program::most_file_bytes)});
    return files;
}

std::shared_ptr<const ProgramData> load_either(const std::string& name, std::string_view text,
                                               const Overrides& overrides, std::optional<Program>& level) {
    const auto spelt = [](std::optional<int> number) {
        return number ? std::optional(std::to_string(*number)) : std::nullopt;
    };
    const compiler::Options options{
        .entry = overrides.entry.value_or(""),
        .overrides = {{overrides.constants, overrides.goal, overrides.memory, overrides.allow,
                       spelt(overrides.capacity), overrides.properties, overrides.fairness},
                      spelt(overrides.bits),
                      overrides.timeouts,
                      spelt(overrides.pool)}};
    program::Loaded loaded = program::load(files_of(name, text, overrides), options);
    if (auto* released = std::get_if<Program>(&loaded)) {
        level = std::move(*released);
        return nullptr;
    }
    const auto& found = std::get<program::LoadedProgram>(loaded);
    return std::make_shared<const ProgramData>(
        ProgramData{found.subject, found.headers().title, program::machine_for(found.subject)});
}

Solution solve_program(const ProgramData& program, const Limits& limits) {
    const program::Solution found = program::solve(program.subject, {.search = search_options_for(limits)});
    Solution solution{{public_verdict(found.verdict), name_or_empty(found.reason), found.states, found.transitions},
                      name_or_empty(found.win),
                      found.optimal,
                      {},
                      found.trace.loop,
                      found.bounds_staleness};
    if (!found.win) return solution;
    const narrate::Film film = narrate::film_of(*program.machine, found.trace.moves);
    solution.trace = public_program_trace(film, found.trace);
    solution.story = narrate::plain_text(narrate::narrative_of(film, {found.win, found.victim, found.breach.why}));
    return solution;
}

Outcomes program_outcomes(const ProgramData& program, const Limits& limits) {
    const program::Subject subject = program::subject_for_outcomes(program.subject);
    const program::Outcomes found = program::outcomes_of(subject, {.search = search_options_for(limits)});
    const auto machine = program::machine_for(subject);
    Outcomes all{{}, !found.reason, name_or_empty(found.reason), found.bounds_staleness};
    for (const program::RunOutcome& each : found.all) {
        all.outcomes.push_back({std::string(name_of_ending(each.ending)), each.output,
                                public_program_trace(narrate::film_of(*machine, each.trace.moves), each.trace)});
    }
    return all;
}

}  // namespace interleave::v1
