// The rules that a repair comes to the results that the original has when it runs without its bug.
#include <algorithm>
#include <map>

#include "solver/repair/rules.h"

namespace interleave::repair {
namespace {

using Texts = std::set<std::string>;
using TextsByCell = std::map<std::string, Texts>;

std::string either_of(const Texts& texts) {
    constexpr std::size_t most_listed = 4;
    std::string list;
    std::size_t listed = 0;
    for (const std::string& text : texts) {
        if (listed == most_listed) return list + " or the like";
        ++listed;
        list += (listed == 1 ? "" : listed == texts.size() ? " or " : ", ") + text;
    }
    return list;
}

// One of the attempt's values that shows it to differ. Unless all that is right is known, that takes
// none of them being known to be right.
std::optional<std::string> stranger_among(const Texts& found, const Texts& known, bool knows_all) {
    const auto is_known = [&](const std::string& text) { return known.contains(text); };
    const auto stranger = std::ranges::find_if_not(found, is_known);
    if (known.empty() || stranger == found.end() || (!knows_all && std::ranges::any_of(found, is_known)))
        return std::nullopt;
    return *stranger;
}

TextsByCell values_in(const Recording& recording, const std::vector<StateIndex>& states, const std::string& variable) {
    const Observations& seen = recording.seen();
    std::set<SnapshotId> snapshots;
    for (const StateIndex state : states) snapshots.insert(seen.snapshot(state));
    TextsByCell values;
    for (std::size_t cell = 0; cell < seen.cells().size(); ++cell) {
        if (seen.cells()[cell].variable != variable || seen.cells()[cell].kind == Cell::Kind::signal) continue;
        for (const SnapshotId snapshot : snapshots)
            values[seen.cells()[cell].name].insert(seen.reading(snapshot, cell).text);
    }
    return values;
}

// What the variable can hold once the threads are done, whatever FINALLY then makes of it.
TextsByCell settled_values(const Recording& recording, const std::string& variable) {
    const std::vector<Thread>& threads = recording.program().threads;
    std::vector<StateIndex> states;
    for (StateIndex state = 0; state < recording.level().graph().size(); ++state) {
        bool is_settled = true;
        for (int thread = 0; is_settled && thread < std::ssize(threads); ++thread) {
            const Pose& pose = recording.seen().pose(state, thread);
            is_settled = !pose.has_pending_write &&
                         (pose.has_ended || threads[thread].is_background || threads[thread].is_finally);
        }
        if (is_settled) states.push_back(state);
    }
    return values_in(recording, states, variable);
}

// Whether the original's good runs show all that the variable can rightly come to. They don't if the bug
// keeps some write from ever being made, or some thread from ever coming first.
bool shows_all_of(const Comparison& both, const std::string& variable) {
    const Version& before = both.before();
    const std::vector<Act>& acts = before.recording.acts();
    std::set<Span> made;
    for (std::size_t act = 0; act < acts.size(); ++act) {
        if (both.sound_acts()[act]) made.insert(acts[act].statement);
    }
    for (int thread = 0; thread < both.thread_count(); ++thread) {
        const ThreadOutline& outline = before.outline->threads[thread];
        if (both.may_give_up(thread)) return false;
        if (before.outline->program->threads[thread].is_background && outline.has_write(variable)) return false;
        for (const Stmt* statement : outline.statements) {
            const bool writes =
                std::ranges::count(before.outline->flow.writes_of(*statement), variable, &Write::variable) > 0;
            const auto stands_there = [&](StateIndex state) {
                return before.stands_at(state, thread, {statement->head});
            };
            if (writes && !made.contains(statement->head) &&
                (!before.can_end(thread) || before.runs.can_be(stands_there)))
                return false;
        }
    }
    const ActSet uses = before.recording.acts_where([&](const Act& act) {
        return act.deeds.contains({DeedKind::writes, variable}) || act.deeds.contains({DeedKind::reads, variable});
    });
    const ActSet first = both.meant().first_among(uses, false);
    const ActSet first_and_well = both.meant().first_among(uses, true);
    for (int thread = 0; thread < both.thread_count(); ++thread) {
        if (before.recording.deeds_in(first, thread).empty() !=
            before.recording.deeds_in(first_and_well, thread).empty())
            return false;
    }
    return true;
}

class ResultJudge {
public:
    ResultJudge(const Comparison& both, const Global& global)
        : both_(&both),
          global_(&global),
          meant_(values_in(both.before().recording, both.meant().good_ends(), global.name)) {}

    [[nodiscard]] std::optional<Breach> judge() const {
        if (keeps_a_harmless_race()) return std::nullopt;
        const bool knows_all = shows_all_of(*both_, global_->name);
        if (auto breach = compare_last_values(knows_all)) return breach;
        if (!both_->is_result(global_->name)) return std::nullopt;
        for (int thread = 0; thread < both_->thread_count(); ++thread) {
            if (auto breach = compare_share(thread, knows_all)) return breach;
        }
        return find_lost_update();
    }

private:
    // A race that the level's checks put up with may be left just as it is.
    [[nodiscard]] bool keeps_a_harmless_race() const {
        const TextsByCell settled = settled_values(both_->before().recording, global_->name);
        return settled != meant_ && settled == settled_values(both_->after().recording, global_->name);
    }

    [[nodiscard]] std::optional<Breach> compare_last_values(bool knows_all) const {
        const Version& after = both_->after();
        for (const auto& [cell, found] : values_in(after.recording, after.runs.good_ends(), global_->name)) {
            const auto known = meant_.find(cell);
            const auto stranger =
                known == meant_.end() ? std::nullopt : stranger_among(found, known->second, knows_all);
            if (!stranger) continue;
            return Breach{RepairRule::work,
                          std::ranges::find(after.outline->program->globals, global_->name, &Global::name)->span,
                          "When the original runs without its bug, `" + cell + "` ends with " +
                              either_of(known->second) + ". In the repair it can end with " + *stranger + '.'};
        }
        return std::nullopt;
    }

    [[nodiscard]] std::optional<Breach> compare_share(int thread, bool knows_all) const {
        if (!both_->pair(thread).before().has_write(global_->name, is_update)) return std::nullopt;
        const auto sums_in = [&](const Runs& runs) {
            Texts sums;
            for (const Value sum : runs.sums_of_changes(thread, global_->name)) sums.insert(std::to_string(sum));
            return sums;
        };
        const Texts known = sums_in(both_->meant());
        const auto stranger = stranger_among(sums_in(both_->after().runs), known, knows_all);
        if (!stranger) return std::nullopt;
        return Breach{RepairRule::work, both_->place_of(thread, {DeedKind::writes, global_->name}),
                      "When the original runs without its bug, " + both_->name(thread) + " changes `" + global_->name +
                          "` by " + either_of(known) + " in all. In the repair it can change it by " + *stranger + '.'};
    }

    // Two threads that write the same value lose an update, although no value shows it.
    [[nodiscard]] std::optional<Breach> find_lost_update() const {
        const Version& after = both_->after();
        const auto is_plain_update = [](const Write& write) { return is_update(write) && !write.is_atomic; };
        for (int one = 0; one < both_->thread_count(); ++one) {
            const std::set<Span> updates = after.writes_of(one, global_->name, is_plain_update);
            for (int other = one + 1; !updates.empty() && other < both_->thread_count(); ++other) {
                const std::set<Span> others = after.writes_of(other, global_->name, is_plain_update);
                if (others.empty() || !after.can_meet(one, updates, other, others)) continue;
                return Breach{RepairRule::work, *updates.begin(),
                              "In the repair, " + both_->name(one) + " and " + both_->name(other) +
                                  " can both be updating `" + global_->name + "` at once, so one update can be lost."};
            }
        }
        return std::nullopt;
    }

    const Comparison* both_;
    const Global* global_;
    TextsByCell meant_;
};

// A flag or a lock that the original always leaves in one state, and that the attempt still goes by.
std::optional<Breach> compare_signal(const Comparison& both, const Global& global) {
    const Version& before = both.before();
    const Version& after = both.after();
    const TextsByCell first = values_in(before.recording, {0}, global.name);
    const TextsByCell last = values_in(before.recording, before.runs.good_ends(), global.name);
    const TextsByCell now = values_in(after.recording, after.runs.good_ends(), global.name);
    const auto is_settled = [](const auto& cell) { return cell.second.size() == 1; };
    if (!std::ranges::all_of(last, is_settled) || now.size() != last.size() || now == last) return std::nullopt;
    const Span place = std::ranges::find(after.outline->program->globals, global.name, &Global::name)->span;
    if (last == first) {
        return Breach{RepairRule::work, place,
                      "The original always puts `" + global.name +
                          "` back as it found it. The repair still goes by it, and doesn't."};
    }
    const std::set<Deed> deeds = after.recording.deeds_in(after.runs.possible(), any_thread);
    const auto changes_it = [&](const Deed& deed) {
        return deed.kind == DeedKind::stores && deed.subject == global.name &&
               !first.begin()->second.contains(deed.detail);
    };
    if (now != first || std::ranges::any_of(deeds, changes_it)) return std::nullopt;
    return Breach{RepairRule::work, place,
                  "The original always changes `" + global.name + "`. The repair still goes by it, and never does."};
}

Texts values_shown(const Recording& recording, const ActSet& acts, int thread) {
    Texts values;
    for (const Deed& deed : recording.deeds_in(acts, thread)) {
        if (deed.kind == DeedKind::shows_value) values.insert(deed.detail);
    }
    return values;
}

}  // namespace

std::optional<Breach> compare_results(const Comparison& both) {
    if (both.meant().good_ends().empty()) return std::nullopt;
    for (const Global& global : both.before().outline->program->globals) {
        const bool is_count = both.is_kept_signal(global.name) &&
                              !both.before().outline->has_write(global.name, is_no_count) &&
                              !both.after().outline->has_write(global.name, is_no_count);
        const bool is_collection = !global.type.element().item_type().is(TypeKind::none);
        if (!is_count && !is_collection && !both.is_result(global.name)) continue;
        if (auto breach = ResultJudge(both, global).judge()) return breach;
    }
    return std::nullopt;
}

std::optional<Breach> compare_signals(const Comparison& both) {
    if (both.after().runs.good_ends().empty()) return std::nullopt;
    for (const Global& global : both.before().outline->program->globals) {
        if (!both.is_heeded(global.name) || !both.before().outline->has_write(global.name)) continue;
        if (auto breach = compare_signal(both, global)) return breach;
    }
    return std::nullopt;
}

std::optional<Breach> compare_output(const Comparison& both, int thread) {
    const ThreadPair pair = both.pair(thread);
    const auto prints_in = [](const ThreadOutline& outline) {
        return std::ranges::count_if(outline.statements, [](const Stmt* each) { return prints_value(*each); });
    };
    const Recording& original = both.before().recording;
    const Texts known = values_shown(original, both.meant().possible(), thread);
    const Texts found = values_shown(both.after().recording, both.after().runs.possible(), thread);
    const bool breaks =
        both.before().runs.can(original.acts_where([&](const Act& act) { return act.thread == thread && act.breaks; }));
    if (prints_in(pair.before()) == 0 ||
        (!breaks && found == values_shown(original, both.before().runs.possible(), thread)))
        return std::nullopt;
    const bool knows_all = !both.meant().good_ends().empty() && prints_in(pair.after()) <= prints_in(pair.before()) &&
                           std::ranges::all_of(pair.before().reads, [&](const std::string& variable) {
                               return both.is_result(variable) && shows_all_of(both, variable);
                           });
    const auto stranger = stranger_among(found, known, knows_all);
    if (!stranger) return std::nullopt;
    return Breach{RepairRule::work, both.place_of(thread, {DeedKind::shows}),
                  "When the original runs without its bug, " + pair.name() + " prints " + either_of(known) +
                      ". In the repair it can print " + *stranger + '.'};
}

}  // namespace interleave::repair
