#include "game/core/programs/program_play.h"

#include <algorithm>

#include "game/core/programs/move_code.h"
#include "game/core/programs/presses.h"
#include "game/core/programs/program_screen.h"
#include "game/core/programs/program_survey.h"
#include "solver/why/why.h"
#include "src/narrate/narrate.h"

namespace interleave::game {
namespace {

// The judge of loops knows threads only by their serials.
std::string with_thread_names(std::string text, const Scene& scene) {
    for (int thread = scene.now().thread_count; thread-- > 0;) {
        const std::string serial = "thread " + std::to_string(thread) + " ";
        if (const std::size_t at = text.find(serial); at != std::string::npos)
            return text.replace(at, serial.size() - 1, scene.names.thread(thread));
    }
    return text;
}

}  // namespace

bool ProgramPlay::is_move(const std::string& text) const {
    return move_coded_as(text).has_value();
}

std::optional<std::string> ProgramPlay::push(const std::string& move) {
    if (now().win) return "the game is already won";
    if (program_ended()) return "the program has already ended";
    const runtime::Move wanted = move_coded_as(move).value();
    if (now().place_of(wanted.thread) < 0) return "its thread has ended, or has not started";
    const auto possible = std::ranges::find(now().possible, wanted, &PossibleMove::move);
    if (possible == now().possible.end()) return "its thread has no such move now";
    if (possible->cut) return "the step is cut, as " + *possible->cut;
    if (possible->is_early && !parts_->stage.may_time_out_early(now(), wanted))
        return "a timeout runs out only once no progress is possible without it";
    moments_.push_back(parts_->stage.after(moments_, wanted));
    return std::nullopt;
}

api::Moves ProgramPlay::moves() const {
    return move_codes(trace_of(moments_).moves);
}

// Each screen tells the story of every move again, which counts for more than the memory does.
std::size_t ProgramPlay::bytes_per_move() const {
    constexpr std::size_t weight = 4;
    return weight * bytes_of(now());
}

Moments ProgramPlay::first_moments(std::size_t moves) const {
    return {moments_.begin(), moments_.begin() + static_cast<std::ptrdiff_t>(std::min(moves, size()) + 1)};
}

std::optional<WinKind> ProgramPlay::win() const {
    const std::optional<ClosedLoop>& loop = now().loop;
    return loop && loop->win() ? loop->win() : now().win;
}

std::string ProgramPlay::why_lost() const {
    const Scene scene(parts_->stage, moments_);
    if (program_ended()) {
        const bool exits = now().story.successor.result == runtime::Result::exits;
        return scene.names.thread(now().move.thread) + " ended the program" +
               (exits ? ". That is no win." : " with a fault that is not this level's goal.");
    }
    if (!now().possible.empty()) return "No move remains: " + now().possible.front().cut.value_or("") + ".";
    const auto is_owed = [](const runtime::ThreadSnapshot& thread) { return thread.standing.is_owed_progress; };
    return std::ranges::any_of(scene.film.last.threads, is_owed)
               ? "No thread can move, but that is no win in this level."
               : "The program has run to its end, and nothing went wrong.";
}

Ending ProgramPlay::ending() const {
    Ending end{.win = win(), .program_ended = program_ended()};
    if (const std::optional<ClosedLoop>& loop = now().loop) {
        end.victim = loop->starved;
        if (!loop->fault.empty()) end.loop_fault = with_thread_names(loop->fault, Scene(parts_->stage, moments_));
    }
    if (end.win) {
        end.outcome = Outcome::won;
    } else if (std::ranges::all_of(now().possible, [](const PossibleMove& each) { return each.cut.has_value(); })) {
        end.outcome = Outcome::lost;
        end.why_lost = why_lost();
    }
    return end;
}

Advice ProgramPlay::solve_after(std::size_t moves, const SearchOptions& search) const {
    return parts_->adviser.advise(first_moments(moves), search);
}

StuckTest ProgramPlay::stuck_after(std::size_t moves, const SearchOptions& search) const {
    return parts_->adviser.test_stuck(first_moments(moves), search);
}

std::unique_ptr<Survey> ProgramPlay::survey_after(std::size_t moves, SearchOptions search) const {
    return survey_from(parts_->stage, parts_->manual, first_moments(moves), std::move(search));
}

std::vector<api::HistoryEntry> ProgramPlay::history(std::size_t first) const {
    const Scene scene(parts_->stage, moments_);
    std::vector<api::HistoryEntry> entries(scene.history().begin() + static_cast<std::ptrdiff_t>(first),
                                           scene.history().end());
    if (!entries.empty()) entries.front().continues = false;
    return entries;
}

std::string ProgramPlay::variable_of(std::size_t move) const {
    const runtime::Site variable = moments_[move + 1]->move.variable;
    return variable == runtime::Site::none ? "" : parts_->stage.machine().name_of(variable);
}

void ProgramPlay::draw(const Ending& end, api::Screen& screen) {
    draw_scene(Scene(parts_->stage, moments_), parts_->pages, parts_->manual, end.outcome, screen);
}

why::Explanation ProgramPlay::why_won(const Ending& end) const {
    const WinKind kind = end.win.value_or(WinKind::failure);
    program::Trace trace = trace_of(moments_);
    trace.loop = is_won_by_loop(kind) ? std::optional(loop_start()) : std::nullopt;
    return why::explain(parts_->stage.machine(), trace, {kind, end.victim}, why::Effort::thorough);
}

void ProgramPlay::explain(const Ending& end, api::Win& win) const {
    const Scene scene(parts_->stage, moments_);
    for (const std::string& paragraph : narrate::conclusion_of(
             scene.film, {end.win, end.victim, now().loop.value_or(ClosedLoop{}).breach}, scene.names.foresight()))
        win.explanation += (win.explanation.empty() ? "" : " ") + paragraph;
    win.cites_lines = true;
    const std::optional<runtime::Race>& race = now().race;
    for (int place = 0; place < std::ssize(scene.film.last.threads); ++place) {
        const runtime::ThreadSnapshot& thread = scene.film.last.threads[place];
        const bool races = end.win == WinKind::data_race && race && (race->first == place || race->second == place);
        if (races)
            win.lines.push_back({thread.serial, narrate::line_of(scene.image(), scene.calls_of(thread.serial)).line});
        if (races || thread.serial == end.victim || (program_ended() && thread.serial == now().move.thread) ||
            (end.win == WinKind::deadlock && thread.wait != runtime::ThreadSnapshot::Wait::none) ||
            (end.win == WinKind::critical_section && thread.standing.in_critical_section)) {
            win.threads.push_back(thread.serial);
        }
    }
    std::ranges::sort(win.threads);
}

}  // namespace interleave::game
