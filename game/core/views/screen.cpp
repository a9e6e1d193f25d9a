#include "game/core/views/screen.h"

#include <algorithm>

#include "game/core/model/move_text.h"
#include "game/core/views/shared_view.h"
#include "game/core/views/thread_view.h"
#include "game/core/views/win_view.h"
#include "src/describe/describe_wait.h"
#include "src/machine/memory_system.h"

namespace interleave::game {
namespace {

bool has_caches(const Level& level) {
    return level.machine().memory_system().delays_writes();
}

std::vector<api::Rule> rules_view(const Level& level, const Manual& manual) {
    const Headers& headers = level.machine().program().headers;
    std::vector<api::Rule> views;
    const auto add = [&](const std::string& label, const std::string& page) {
        views.push_back({tooltip_view(manual.tooltip(page)), label});
    };
    if (headers.goal_is_stated && !level.is_attempt) {
        for (const WinKind kind : kinds_in(headers.rules.goals)) add("Goal: " + aim_of(kind), page_of(kind));
    }
    if (has_caches(level)) add("Caches: " + std::string(name_of(headers.rules.memory)), "caches");
    if (headers.rules.memory == MemoryModel::relaxed) add("Relaxed memory", "relaxed");
    if (headers.rules.allow_hoist) add("Hoisting", "hoist");
    if (headers.rules.allow_reorder) add("Reordering", "reordering");
    if (headers.rules.allow_spurious_wakeup) add("Spurious wakeups", "wake");
    return views;
}

api::LevelView level_view(const Level& level, const Manual& manual) {
    const Board& board = *level.board;
    const Program& program = board.machine.program();
    const Headers& headers = program.headers;
    api::LevelView view{.id = unless_empty(level.entry.id),
                        .revision = level.revision(),
                        .label = level.entry.label,
                        .chapter = level.entry.chapter,
                        .title = level.entry.title,
                        .objective = level.is_attempt ? "The solver attacks your repair." : headers.objective,
                        .warnings = doubts_view(program),
                        .rules = rules_view(level, manual),
                        .uses = {.context_switch = program.threads.size() > 1,
                                 .advance_inside = board.has_long_statement,
                                 .expand = board.has_long_statement,
                                 .wake = board.has_wake,
                                 .write_through = has_caches(level),
                                 .swap = headers.rules.allow_reorder,
                                 .stale = headers.rules.memory == MemoryModel::relaxed,
                                 .hoist = headers.rules.allow_hoist,
                                 .claim = level.entry.offers_claim}};
    if (!level.is_attempt) {
        if (!headers.hints.empty()) view.hint = headers.hints.front();
        view.tutorial = headers.tutorial;
    }
    for (const int line : board.global_lines) view.globals.push_back(line_view(board, line));
    for (const int line : board.listing.lines_in(program.invariant_code.value_or(Span{}))) {
        view.invariants.push_back(line_view(board, line));
    }
    return view;
}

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

std::string message_of(const PlayedLevel& position, const Replay& end, const Findings& findings) {
    if (!position.refusal.empty()) return position.refusal;
    if (end.outcome == Outcome::won) return {};
    if (end.outcome == Outcome::lost) return why_lost(position.play, end);
    if (!findings.remark.empty() || end.loop_fault.empty()) return findings.remark;
    return "You are back in an earlier state, but this loop is no starvation: " + end.loop_fault + ".";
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

bool warns_of_dead_ends(const Level& level) {
    return !level.entry.offers_claim && !level.is_attempt;
}

api::Screen screen_view(Call& call, PlayedLevel& position, const Findings& findings) {
    const Level& level = position.level;
    Playthrough& play = position.play;
    Replay end = findings.stuck ? *findings.stuck : play.ending();
    if (findings.proof_states) end.outcome = Outcome::won;
    const bool may_be_stuck = level.machine().rules().goals.has(WinKind::stuck) && !end.program_ended;
    const bool may_be_dead = warns_of_dead_ends(level) && play.size() > 0;

    api::Screen screen{
        .level = level_view(level, call.library().manual()),
        .moves = move_texts(play.machine(), play.moves()),
        .outcome = end.outcome,
        .message = unless_empty(message_of(position, end, findings)),
        .back_to = findings.back_to,
        .ask_solver = !findings.solver_was_asked && end.outcome != Outcome::won && (may_be_stuck || may_be_dead),
        .output = output_view(play),
        .history = history_view(play)};
    if (play.size() > 0) screen.undo_to = play.last_action();
    std::vector<ThreadControls> controls;
    for (const ThreadId thread : level.machine().threads()) {
        controls.push_back(controls_of(play, thread, end.outcome));
        screen.threads.push_back(thread_view(*level.board, play, thread, controls.back()));
    }
    screen.shared = shared_view(play, controls, call.library().manual());
    screen.announcement = announcement_of(play, screen.history);
    if (end.win) screen.win = break_view(call, position, end);
    if (findings.proof_states) screen.win = proof_view(call, position, *findings.proof_states);
    return screen;
}

}  // namespace interleave::game
