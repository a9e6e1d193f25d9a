#include "game/core/levels/level_play.h"

#include <algorithm>

#include "game/core/levels/level_survey.h"
#include "game/core/levels/move_text.h"
#include "game/core/levels/shared_view.h"
#include "game/core/levels/thread_view.h"
#include "solver/why/why.h"
#include "src/describe/describe.h"
#include "src/describe/describe_memory.h"
#include "src/describe/describe_wait.h"

namespace interleave::game {
namespace {

std::string why_lost(const Playthrough& play, const Replay& end) {
    const Machine& machine = play.machine();
    if (end.program_ended && end.last && end.ended_by) {
        const bool exits = end.last->result == MoveResult::exits;
        return machine.program().threads[*end.ended_by].name + " ended the program: " + end.last->cause +
               (exits ? ". That is no win." : ". That is not this level's goal.");
    }
    const auto has_ended = [](const ThreadState& thread) { return thread.pc == ThreadState::ended; };
    if (std::ranges::all_of(end.state.threads, has_ended)) return "Every thread has ended, and nothing went wrong.";
    for (const ThreadId thread : machine.threads()) {
        if (const auto cut = machine.why_cut(end.state, thread)) return "No move remains: " + *cut + ".";
    }
    return "No thread can move, but that is no win in this level.";
}

Ending ending_of(const Playthrough& play, const Replay& end) {
    return {.outcome = end.outcome,
            .win = end.win,
            .victim = end.victim,
            .program_ended = end.program_ended,
            .why_lost = end.outcome == Outcome::lost ? why_lost(play, end) : "",
            .loop_fault = end.loop_fault};
}

std::string announcement_of(const Playthrough& play, const std::vector<api::HistoryEntry>& history) {
    if (play.size() == 0) return "No move made yet.";
    const Machine& machine = play.machine();
    const ThreadId thread{history.back().thread};
    std::string text = machine.program().threads[thread].name + ": " + history.back().text;
    for (std::size_t index = play.last_action(); index < play.size(); ++index) {
        for (const std::string& change : history[index].changes) text += " " + change + ".";
    }
    const std::optional<Wait> wait = describe_wait(machine, play.state(), thread);
    return wait ? text + " " + wait->clause + "." : text;
}

std::vector<api::OutputLine> output_view(const Playthrough& play) {
    std::vector<api::OutputLine> lines;
    for (std::size_t index = 0; index < play.size(); ++index) {
        const Transition& made = play.transition(index);
        for (const std::string& text : made.report.output) lines.push_back({made.move.thread, text});
    }
    return lines;
}

}  // namespace

Advice advice_of(const Machine& machine, const Solution& solution) {
    return {solution.verdict, solution.win, solution.reason, move_texts(machine, solution.trace.moves),
            solution.states};
}

bool LevelPlay::is_move(const std::string& text) const {
    return parse_move(play_.machine(), text).has_value();
}

std::optional<std::string> LevelPlay::push(const std::string& move) {
    return play_.push(parse_move(play_.machine(), move).value());
}

api::Moves LevelPlay::moves() const {
    return move_texts(play_.machine(), play_.moves());
}

std::size_t LevelPlay::bytes_per_move() const {
    const State& state = play_.state_after(0);
    std::size_t bytes = (state.words.size() * sizeof(std::int32_t)) + (state.objects.size() * sizeof(ObjectState)) + 1;
    for (const ThreadState& thread : state.threads) bytes += sizeof(thread) + (thread.stack.size() * sizeof(Value));
    return bytes;
}

Ending LevelPlay::ending() const {
    return ending_of(play_, play_.ending());
}

Trace LevelPlay::first_moves(std::size_t count) const {
    Trace played{play_.moves()};
    played.moves.resize(count);
    return played;
}

Advice LevelPlay::solve_after(std::size_t moves, const SearchOptions& search) const {
    const Machine& machine = play_.machine();
    return advice_of(machine, std::get<Solution>(hint(machine, first_moves(moves), {.search = search})));
}

StuckTest LevelPlay::stuck_after(std::size_t moves, const SearchOptions& search) const {
    const auto judged = std::get<JudgedTrace>(judge_trace(play_.machine(), first_moves(moves), search));
    if (!judged.replay.win) return {.limit = judged.limit};
    return {.win = ending_of(play_, judged.replay)};
}

std::unique_ptr<Survey> LevelPlay::survey_after(std::size_t moves, SearchOptions search) const {
    return survey_of(play_, moves, std::move(search));
}

std::vector<api::HistoryEntry> LevelPlay::history(std::size_t first) const {
    const Machine& machine = play_.machine();
    const Source& source = machine.program().source;
    std::vector<api::HistoryEntry> entries;
    for (std::size_t index = first; index < play_.size(); ++index) {
        const Transition& made = play_.transition(index);
        const bool is_write_through = made.move.kind == MoveKind::write_through;
        entries.push_back({.move = move_text(machine, made.move),
                           .kind = made.move.kind,
                           .thread = made.move.thread,
                           .line = source.position(made.report.statement.begin).line,
                           .text = is_write_through ? machine.name_of(made.move.variable) + " reaches memory"
                                                    : excerpt(source, made.report.statement),
                           .changes = describe_changes(machine, made),
                           .continues = index > first && play_.continues_statement(index)});
    }
    return entries;
}

std::string LevelPlay::variable_of(std::size_t move) const {
    return play_.machine().name_of(play_.transition(move).move.variable);
}

void LevelPlay::draw(const Ending& end, api::Screen& screen) {
    screen.output = output_view(play_);
    screen.history = history(0);
    if (play_.size() > 0) screen.undo_to = play_.last_action();
    std::vector<ThreadControls> controls;
    for (const ThreadId thread : play_.machine().threads()) {
        controls.push_back(controls_of(play_, thread, end.outcome));
        screen.threads.push_back(thread_view(*board_, play_, thread, controls.back()));
    }
    screen.shared = shared_view(play_, controls, *board_->manual);
    screen.announcement = announcement_of(play_, screen.history);
}

why::Explanation LevelPlay::why_won(const Ending& end) const {
    const WinKind kind = end.win.value_or(WinKind::failure);
    const Trace trace{play_.moves(), is_won_by_loop(kind) ? std::optional(loop_start()) : std::nullopt};
    return why::explain(play_.machine(), trace, {kind, end.victim}, why::Effort::thorough);
}

void LevelPlay::explain(const Ending& end, api::Win& win) const {
    const Machine& machine = play_.machine();
    Replay replayed = play_.ending();
    replayed.outcome = end.outcome;
    replayed.win = end.win;
    if (end.victim) replayed.victim = ThreadId{*end.victim};
    win.explanation = explain_win(machine, replayed);
    win.cites_lines = explanation_cites_lines(end.win.value());
    std::ranges::copy(threads_of_win(machine, replayed), std::back_inserter(win.threads));
    if (end.win != WinKind::data_race) return;
    const Race race = describe_race(machine, replayed.state).value_or(Race{});
    for (std::size_t side = 0; side < race.threads.size(); ++side)
        win.lines.push_back({race.threads[side], race.lines[side]});
}

}  // namespace interleave::game
