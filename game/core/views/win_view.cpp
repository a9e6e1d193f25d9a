#include "game/core/views/win_view.h"

#include "src/io/terminal_text.h"

namespace interleave::game {
namespace {

// What a break and a true claim have in common.
api::Win recorded_win(Call& call, const PlayedLevel& position, std::optional<std::uint32_t> moves) {
    const Level& level = position.level;
    if (!level.entry.progress_key.empty() && !position.is_preview) {
        call.record({.levels = {{level.entry.progress_key, {moves, position.is_hinted}}}});
    }
    api::Win win{.moves = moves.value_or(0), .hinted = position.is_hinted, .preview = position.is_preview};
    if (level.is_attempt) return win;
    win.lesson = level.headers().lesson;
    win.source = level.headers().source;
    if (const std::optional<LevelEntry> next = call.library().next_after(level.entry)) win.next = link_view(*next);
    return win;
}

void add_fix(const Library& library, const Level& level, api::Win& win) {
    const RepairCheck check = library.check_repair(level);
    win.fix_proved = check.verdict == RepairVerdict::accepted;
    win.fix_note = unless_empty(check.note);
    if (const std::optional<Listing> fixed = level.fixed_listing()) {
        win.fix = difference_view(level.playable->listing(), *fixed, difference(level.playable->listing(), *fixed));
    }
}

}  // namespace

api::Win break_view(Call& call, const PlayedLevel& position, const Ending& end) {
    const Level& level = position.level;
    const WinKind kind = end.win.value();
    api::Win win = recorded_win(call, position, static_cast<std::uint32_t>(position.play->size()));
    win.kind = kind;
    win.title = row_of(kind).title;
    win.manual = page_of(kind);
    position.play->explain(end, win);
    win.par = level.entry.par;
    win.can_repair = level.entry.offers_repair;
    if (is_won_by_loop(kind)) win.loop = position.play->loop_start();
    if (level.fixed) add_fix(call.library(), level, win);
    return win;
}

api::Win proof_view(Call& call, const PlayedLevel& position, std::uint64_t states) {
    api::Win win = recorded_win(call, position, std::nullopt);
    win.kind = api::Tag<"safe">();
    win.title = "Proved safe";
    win.explanation = "No order of moves wins this level. The proof covered " + counted(states, "state") + ".";
    win.manual = "safe-claim";
    win.states = states;
    return win;
}

std::string page_of(WinKind kind) {
    return "win-" + std::string(name_of(kind));
}

}  // namespace interleave::game
