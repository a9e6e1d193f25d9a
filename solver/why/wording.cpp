#include "solver/why/wording.h"

#include <algorithm>
#include <ranges>
#include <set>
#include <utility>

#include "solver/why/scripts.h"
#include "src/io/terminal_text.h"

namespace interleave::why {
namespace {

using Kind = Touch::Kind;

bool is_of_lock(const Touch& touch) {
    return touch.kind == Kind::lock || touch.kind == Kind::unlock;
}

std::string quoted_code(std::string code) {
    while (code.ends_with(';') || code.ends_with('{') || code.ends_with(' ')) code.pop_back();
    constexpr std::size_t widest = 60;
    return '`' + clipped(printable(code), widest) + '`';
}

// For a move that the trace never got to.
std::string prospect_of(const Deed& deed, const Touch* touch) {
    const std::string subject = touch != nullptr ? '`' + touch->subject + '`' : "";
    switch (touch != nullptr ? touch->kind : Kind::other) {
        case Kind::read: return "can read " + subject;
        case Kind::write: return "can write " + subject;
        case Kind::write_through: return "can write " + subject + " through to memory";
        case Kind::lock: return "can lock " + subject;
        case Kind::unlock: return "can unlock " + subject;
        case Kind::wait:
        case Kind::other: break;
    }
    return "gets past " + quoted_code(deed.code);
}

}  // namespace

Wording::Wording(const Run& run, Replayer& replayer, WinKind win) : run_(&run), replayer_(&replayer), win_(win) {
    const Script& script = replayer.original();
    for (Deed& deed : replayer.deeds_of(script)) trace_.push_back({script[trace_.size()], std::move(deed)});
}

std::vector<Wording::Act> Wording::acts_of(const Script& script, std::size_t begin, std::size_t end) {
    std::vector<Deed> deeds = replayer_->deeds_of(std::span(script).first(end));
    std::vector<Act> acts;
    for (std::size_t at = begin; at < end; ++at) {
        const Cue& cue = script[at];
        acts.push_back(cue.move ? trace_[*cue.move] : Act{cue, std::move(deeds[at])});
    }
    return acts;
}

std::optional<std::pair<Wording::Side, Wording::Side>> Wording::clash(const Act& early, const Act& late, bool of_data) {
    if (early.cue.thread == late.cue.thread) return std::nullopt;
    if (late.cue.move && early.cue.move > late.cue.move) return std::nullopt;
    for (const Touch& one : early.deed.touches) {
        for (const Touch& other : late.deed.touches) {
            if (one.subject != other.subject || (one.kind == Kind::read && other.kind == Kind::read)) continue;
            if (!of_data || !(is_of_lock(one) || is_of_lock(other)))
                return std::pair(Side{&early, &one}, Side{&late, &other});
        }
    }
    return std::nullopt;
}

// The first of each list are the two that race. If that is for a lock, what they then do under it says more.
std::pair<Wording::Side, Wording::Side> Wording::sides_of(const std::vector<Act>& early,
                                                          const std::vector<Act>& late) const {
    const auto first_side = [](const Act& act) {
        return Side{&act, act.deed.touches.empty() ? nullptr : &act.deed.touches.front()};
    };
    const std::pair sides =
        clash(early.front(), late.front(), false).value_or(std::pair(first_side(early[0]), first_side(late[0])));
    if (sides.second.touch == nullptr || sides.second.touch->kind != Kind::lock) return sides;
    for (const Act& first : early) {
        for (const Act& second : late) {
            const auto under_lock = clash(first, second, true);
            if (under_lock && (win_ != WinKind::deadlock || second.cue.move)) return *under_lock;
        }
    }
    return sides;
}

std::optional<Wording::Side> Wording::last_lock_held(int thread) const {
    std::multiset<std::string> given_back;
    for (const Act& act : trace_ | std::views::reverse) {
        if (act.cue.thread != thread) continue;
        for (const Touch& touch : act.deed.touches | std::views::reverse) {
            if (touch.kind == Kind::unlock || touch.kind == Kind::wait) given_back.insert(touch.subject);
            if (touch.kind == Kind::lock && given_back.extract(touch.subject).empty()) return Side{&act, &touch};
        }
    }
    return std::nullopt;
}

// The switch that last stopped the late thread before the early move. If it had not begun, the one that starts it.
std::optional<std::size_t> Wording::switch_for(const Cue& early, const Cue& late) const {
    std::optional<std::size_t> found;
    for (std::size_t at = 1; at < trace_.size(); ++at) {
        const Cue& cue = trace_[at].cue;
        const bool is_in_time = !early.move || cue.move <= early.move;
        if (is_in_time && trace_[at - 1].cue.thread == late.thread && cue.thread != late.thread) found = cue.move;
        if (!is_in_time && !found && cue.thread == late.thread) return cue.move;
    }
    return found;
}

Access Wording::access_of(const Side& side) {
    const auto& [cue, deed] = *side.act;
    const bool has_text = side.touch != nullptr && !side.touch->text.empty();
    const int line = has_text && side.touch->line > 0 ? side.touch->line : deed.line;
    return {cue.thread, cue.move, line, has_text ? side.touch->text : "runs " + quoted_code(deed.code)};
}

std::string Wording::clause_of(const Access& access) const {
    return run_->name_of(access.thread) + ' ' + access.text +
           (access.line > 0 ? " (line " + std::to_string(access.line) + ')' : "");
}

// A private move may be the one that tips the balance, but the access that leads to it says more. In a data race, that
// access is still to come.
std::vector<Wording::Act> Wording::early_acts(const Race& race) {
    const int thread = race.script[race.early].thread;
    const std::size_t end = next_turn(race.script, race.early, race.late.front().thread).begin;
    if (win_ == WinKind::data_race && !race.late.front().move) {
        Script script(race.script.begin(), race.script.begin() + static_cast<std::ptrdiff_t>(end));
        script.push_back({thread});
        return acts_of(script, end, end + 1);
    }
    std::vector<Act> acts = acts_of(race.script, race.place, end);
    auto first = acts.begin() + static_cast<std::ptrdiff_t>(race.early - race.place);
    auto shared = first;
    while (shared != acts.begin() && shared->deed.touches.empty() && std::prev(shared)->cue.thread == thread) --shared;
    acts.erase(acts.begin(), shared->deed.touches.empty() ? first : shared);
    return acts;
}

Cause Wording::of_race(const Race& race) {
    const int thread = race.late.front().thread;
    Script ahead(race.script.begin(), race.script.begin() + static_cast<std::ptrdiff_t>(race.place));
    ahead.insert(ahead.end(), race.late.begin(), race.late.end());
    const std::vector<Act> late = acts_of(ahead, race.place, ahead.size());
    const std::vector<Act> early = early_acts(race);

    const auto [first, second] = sides_of(early, late);
    Cause cause{switch_for(first.act->cue, second.act->cue), {access_of(first), access_of(second)}};
    Access& last = cause.accesses.back();
    if (!last.move) last.text = prospect_of(second.act->deed, second.touch);
    const bool stands = second.touch == nullptr && !last.move;
    if (stands) last.text = "stands at " + quoted_code(second.act->deed.code);
    const bool both_wait = win_ == WinKind::data_race && !first.act->cue.move && !last.move;
    if (both_wait) cause.accesses.front().text = prospect_of(first.act->deed, first.touch);
    cause.text =
        clause_of(cause.accesses.front()) + (stands || both_wait ? " while " : " before ") + clause_of(last) + '.';
    const std::optional<Side> held = win_ == WinKind::deadlock && !last.move ? last_lock_held(thread) : std::nullopt;
    if (held && held->act->cue.move < first.act->cue.move) {
        cause.accesses = {access_of(*held), access_of(first)};
        cause.text = clause_of(cause.accesses.front()) + ", and " + cause.text;
    }
    return cause;
}

Cause Wording::of_oddity(std::size_t move) const {
    const Act& odd = trace_[move];
    const Access access{odd.cue.thread, move, odd.deed.line, odd.deed.oddity};
    const auto is_write = [](const Side& side) { return side.touch->kind != Kind::read; };
    for (const Act& earlier : trace_ | std::views::reverse) {
        const auto sides = clash(earlier, odd, true);
        if (!sides || !is_write(sides->first)) continue;
        const Access missed = access_of(sides->first);
        return {.accesses = {missed, access}, .text = clause_of(missed) + ", but " + clause_of(access) + '.'};
    }
    return {.accesses = {access}, .text = clause_of(access) + '.'};
}

}  // namespace interleave::why
