#include "game/core/views/screen.h"

#include <algorithm>

#include "game/core/model/move_text.h"
#include "game/core/views/thread_view.h"
#include "src/describe/describe.h"
#include "src/describe/describe_wait.h"
#include "src/io/terminal_text.h"

namespace interleave::game {
namespace {

std::string page_of(WinKind kind) {
    return "win-" + std::string(name_of(kind));
}

Json rules_view(const Level& level, const Manual& manual) {
    const Headers& headers = level.machine().program().headers;
    Json views = Json::array();
    const auto add = [&](const std::string& label, const std::string& page) {
        views.emplace_back(tooltip_view(manual.tooltip(page)))["label"] = label;
    };
    if (headers.goal_is_stated && !level.is_attempt) {
        for (const WinKind kind : kinds_in(headers.rules.goals)) add("Goal: " + aim_of(kind), page_of(kind));
    }
    if (headers.rules.memory != MemoryModel::sequential)
        add("Caches: " + std::string(name_of(headers.rules.memory)), "caches");
    if (headers.rules.allow_reorder) add("Reordering", "reordering");
    if (headers.rules.allow_spurious_wakeup) add("Spurious wakeups", "wake");
    return views;
}

Json level_view(const Level& level, const Manual& manual) {
    const Board& board = *level.board;
    const Program& program = board.machine.program();
    const Headers& headers = program.headers;
    Json view = link_view(level.entry);
    view["id"] = text_or_null(level.entry.id);
    view["chapter"] = level.entry.chapter;
    view["objective"] = level.is_attempt ? "The solver attacks your repair." : headers.objective;
    view["hint"] = level.is_attempt || headers.hints.empty() ? Json() : Json(headers.hints.front());
    view["tutorial"] = level.is_attempt ? Json::array() : Json(headers.tutorial);
    view["rules"] = rules_view(level, manual);
    view["uses"] = {{"context_switch", program.threads.size() > 1},
                    {"advance_inside", board.has_long_statement},
                    {"expand", board.has_long_statement},
                    {"wake", board.has_wake},
                    {"write_through", headers.rules.memory != MemoryModel::sequential},
                    {"swap", headers.rules.allow_reorder},
                    {"claim", level.entry.offers_claim}};
    Json& globals = view["globals"] = Json::array();
    for (const int line : board.global_lines) globals.push_back(line_view(board, line));
    Json& invariants = view["invariants"] = Json::array();
    for (const int line : board.listing.lines_in(program.invariant_code.value_or(Span{}))) {
        invariants.push_back(line_view(board, line));
    }
    return view;
}

Json fix_view(const Level& level) {
    if (!level.fixed) return {};
    const Listing fixed(Source("", *level.fixed), &level.machine().program());
    return difference_view(level.board->listing, fixed, difference(level.board->listing, fixed));
}

// What a break and a true claim have in common.
Json win_view(Call& call, const Level& level, std::optional<std::uint32_t> moves) {
    const Headers& headers = level.machine().program().headers;
    const std::optional<LevelEntry> next = level.is_attempt ? std::nullopt : call.library().next_after(level.entry);
    if (!level.entry.progress_key.empty() && !call.flag("preview")) {
        SavedProgress result;
        result.levels[level.entry.progress_key] = {moves, call.flag("hinted")};
        call.record(result);
    }
    return {{"threads", Json::array()},
            {"moves", moves.value_or(0)},
            {"par", moves ? or_null(level.entry.par) : Json()},
            {"hinted", call.flag("hinted")},
            {"loop", nullptr},
            {"states", nullptr},
            {"lesson", level.is_attempt ? "" : headers.lesson},
            {"source", level.is_attempt ? "" : headers.source},
            {"fix", moves ? fix_view(level) : Json()},
            {"can_repair", moves && level.entry.offers_repair},
            {"next", next ? link_view(*next) : Json()}};
}

Json break_view(Call& call, const PlayedLevel& position, const Replay& end, WinKind kind) {
    const Machine& machine = position.level.machine();
    Json view = win_view(call, position.level, static_cast<std::uint32_t>(position.play.size()));
    view["kind"] = name_of(kind);
    view["title"] = row_of(kind).title;
    view["explanation"] = explain_win(machine, end);
    view["manual"] = page_of(kind);
    view["threads"] = threads_of_win(machine, end);
    if (kind == WinKind::starvation) view["loop"] = position.play.loop().value_or(Loop{}).start;
    return view;
}

Json proof_view(Call& call, const Level& level, std::uint64_t states) {
    Json view = win_view(call, level, std::nullopt);
    view["kind"] = "safe";
    view["title"] = "Proved safe";
    view["explanation"] = "No order of moves wins this level. The proof covered " + counted(states, "state") + ".";
    view["manual"] = "safe-claim";
    view["states"] = states;
    return view;
}

std::string why_lost(const Playthrough& play, const Replay& end) {
    const Machine& machine = play.machine();
    if (end.program_ended && end.last && end.victim) {
        const bool exits = end.last->result == MoveResult::exits;
        return machine.program().threads[*end.victim].name + " ended the program: " + end.last->cause +
               (exits ? ". That is no win." : ". That is not this level's goal.");
    }
    const auto has_ended = [](const ThreadState& thread) { return thread.pc == ThreadState::ended; };
    if (std::ranges::all_of(end.state.threads, has_ended)) return "Every thread has ended, and nothing went wrong.";
    const std::vector<Transition> cut = machine.transitions(end.state);
    return cut.empty() ? "No thread can move, but that is no win in this level."
                       : "No move remains: " + cut.front().report.cause + ".";
}

std::string message_of(const PlayedLevel& position, const Replay& end, const Findings& findings) {
    if (!position.refusal.empty()) return position.refusal;
    if (end.outcome == Outcome::won) return {};
    if (end.outcome == Outcome::lost) return why_lost(position.play, end);
    if (!findings.remark.empty() || end.loop_fault.empty()) return findings.remark;
    return "You are back in an earlier state, but this loop is no starvation: " + end.loop_fault + ".";
}

std::string announcement_of(const Playthrough& play, const Json& history) {
    if (play.size() == 0) return "No move made yet.";
    const Machine& machine = play.machine();
    const int thread = play.transition(play.size() - 1).move.thread;
    std::string text = machine.program().threads[thread].name + ": " + history.back()["text"].get<std::string>();
    for (std::size_t index = play.last_action(); index < play.size(); ++index) {
        for (const Json& change : history[index]["changes"]) text += " " + change.get<std::string>() + ".";
    }
    const std::optional<Wait> wait = describe_wait(machine, play.state(), thread);
    return wait ? text + " " + wait->clause + "." : text;
}

Json output_view(const Playthrough& play) {
    Json lines = Json::array();
    for (std::size_t index = 0; index < play.size(); ++index) {
        const Transition& made = play.transition(index);
        for (const std::string& text : made.report.output)
            lines.push_back({{"thread", made.move.thread}, {"text", text}});
    }
    return lines;
}

}  // namespace

bool warns_of_dead_ends(const Level& level) {
    return !level.entry.offers_claim && !level.is_attempt;
}

Json screen_view(Call& call, PlayedLevel& position, const Findings& findings) {
    const Level& level = position.level;
    Playthrough& play = position.play;
    Replay end = findings.stuck ? *findings.stuck : play.ending();
    if (findings.proof_states) end.outcome = Outcome::won;
    const bool may_be_stuck = level.machine().rules().goals.has(WinKind::stuck) && !end.program_ended;
    const bool may_be_dead = warns_of_dead_ends(level) && play.size() > 0;

    Json screen;
    screen["level"] = level_view(level, call.library().manual());
    screen["moves"] = move_texts(play.moves());
    screen["outcome"] = name_of(end.outcome);
    screen["message"] = text_or_null(message_of(position, end, findings));
    screen["back_to"] = or_null(findings.back_to);
    screen["undo_to"] = play.size() == 0 ? Json() : Json(play.last_action());
    screen["ask_solver"] = !findings.solver_was_asked && end.outcome != Outcome::won && (may_be_stuck || may_be_dead);
    Json& threads = screen["threads"] = Json::array();
    for (int thread = 0; thread < level.machine().thread_count(); ++thread) {
        threads.push_back(thread_view(*level.board, play, thread, end.outcome));
    }
    screen["shared"] = shared_view(play, call.library().manual());
    screen["output"] = output_view(play);
    screen["history"] = history_view(play);
    screen["announcement"] = announcement_of(play, screen["history"]);
    screen["win"] = nullptr;
    if (end.win) screen["win"] = break_view(call, position, end, *end.win);
    if (findings.proof_states) screen["win"] = proof_view(call, level, *findings.proof_states);
    return screen;
}

}  // namespace interleave::game
