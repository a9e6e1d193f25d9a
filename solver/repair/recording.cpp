// Works out each arc's act from its statement and from the difference between its two states.
#include "solver/repair/recording.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "solver/analysis/coverage.h"
#include "solver/repair/numbering.h"

namespace interleave::repair {
namespace {

const LevelGraph& whole(LevelGraph& level) {
    if (const std::optional<Reason> limit = level.graph().limit) throw LimitReached(*limit);
    return level;
}

// The words round the numbers are a message, which a repair is free to change.
std::string numbers_in(const std::string& line) {
    constexpr const char* digits = "0123456789";
    std::string numbers;
    for (std::size_t begin = line.find_first_of(digits); begin != std::string::npos;) {
        const std::size_t end = line.find_first_not_of(digits, begin);
        if (begin > 0 && line[begin - 1] == '-') --begin;
        numbers += (numbers.empty() ? "" : ", ") + line.substr(begin, end - begin);
        begin = line.find_first_of(digits, end);
    }
    return numbers;
}

void add_change(const Cell& cell, const Reading& old, const Reading& now, Act& act) {
    const auto change = static_cast<Value>(static_cast<std::uint64_t>(now.number.value_or(0)) -
                                           static_cast<std::uint64_t>(old.number.value_or(0)));
    if (cell.kind == Cell::Kind::signal) {
        if (change > 0) act.deeds.insert({DeedKind::signals, cell.variable});
    } else if (cell.kind == Cell::Kind::collection) {
        if (change < 0) act.deeds.insert({DeedKind::takes});
        if (change > 0) act.deeds.insert({{DeedKind::adds}, {DeedKind::adds_item, "", now.newest_item}});
    } else {
        act.deeds.insert({DeedKind::writes, cell.variable});
        act.changes[cell.variable] += change;
        if (change == 0 || cell.can_tear) return;
        act.deeds.insert({change > 0 ? DeedKind::raises : DeedKind::lowers, cell.variable, cell.name});
        act.deeds.insert({DeedKind::changes_by, cell.variable, std::to_string(change)});
    }
}

class ActReader {
public:
    explicit ActReader(const Recording& recording) : recording_(&recording) {}

    [[nodiscard]] bool needs_report(const MoveLabel& label) const {
        return label.move.kind == MoveKind::step && cue_of(label).needs_report;
    }

    [[nodiscard]] Act read(StateIndex source, const Arc& arc) const {
        const MoveLabel& label = recording_->level().label(arc.label);
        Act act{.thread = label.move.thread,
                .statement = label.statement,
                .makes_progress = label.move.kind == MoveKind::step && label.makes_progress && !arc.is_cut(),
                .is_write_through = label.move.kind == MoveKind::write_through,
                .is_out_of_order =
                    label.move.kind == MoveKind::swap || label.move.kind == MoveKind::hoist || label.move.stale > 0,
                .breaks = arc.win() != no_win};
        if (arc.is_cut()) return act;
        const Pose after = arc.leads_to_state() ? recording_->seen().pose(arc.target, act.thread) : Pose{};
        act.is_unfinished = after.has_pending_write ||
                            (after.statement && recording_->script(act.thread).at(*after.statement).is_within_update);
        if (label.move.kind == MoveKind::step) add_step(source, label, after, act);
        if (arc.leads_to_state()) add_changes(source, arc.target, cue_of(label), act);
        return act;
    }

private:
    [[nodiscard]] const Cue& cue_of(const MoveLabel& label) const {
        return recording_->script(label.move.thread).at(label.statement);
    }

    void add_step(StateIndex source, const MoveLabel& label, const Pose& after, Act& act) const {
        const Cue& cue = cue_of(label);
        const bool stays = after.statement == label.statement;
        act.is_unfinished |= stays && !cue.is_loop;
        act.deeds.insert({DeedKind::starts});
        if (!label.is_private) act.deeds.insert({DeedKind::acts});
        if (after.has_ended) act.deeds.insert({DeedKind::ends});
        for (const int value : label.move.choice) {
            if (cue.draws) act.deeds.insert({DeedKind::draws, "", std::to_string(value)});
        }
        if (cue.needs_report) {
            add_report(source, label.move, act);
        } else if (!stays) {
            act.deeds.insert(cue.deeds.begin(), cue.deeds.end());
        }
    }

    void add_report(StateIndex source, const Move& move, Act& act) const {
        const LevelGraph& level = recording_->level();
        const auto made = level.machine().apply(level.state(source), move);
        const MoveReport& report = std::get<Transition>(made).report;
        for (const Span statement : report.begun) {
            const std::set<Deed>& deeds = recording_->script(move.thread).at(statement).deeds;
            act.deeds.insert(deeds.begin(), deeds.end());
        }
        for (const std::string& line : report.output) {
            const std::string numbers = numbers_in(line);
            if (!numbers.empty()) act.deeds.insert({DeedKind::shows_value, "", numbers});
        }
    }

    // A value that is written in pieces counts only once it is whole.
    void add_changes(StateIndex source, StateIndex target, const Cue& cue, Act& act) const {
        const Observations& seen = recording_->seen();
        for (std::size_t index = 0; index < seen.cells().size(); ++index) {
            const Cell& cell = seen.cells()[index];
            const Reading& old = seen.reading(seen.snapshot(source), index);
            const Reading& now = seen.reading(seen.snapshot(target), index);
            if (old != now) add_change(cell, old, now, act);
            const bool is_stored = act.is_unfinished
                                       ? old != now && !cell.can_tear
                                       : old != now || (!act.is_out_of_order && cue.overwrites.contains(cell.variable));
            if (is_stored && cell.kind == Cell::Kind::variable)
                act.deeds.insert({DeedKind::stores, cell.variable, now.text});
        }
    }

    const Recording* recording_;
};

}  // namespace

Recording::Recording(const Machine& machine, std::vector<Script> scripts, Budget& budget)
    : level_(machine, machine.first_state(), budget),
      scripts_(std::move(scripts)),
      seen_(whole(level_), budget),
      charge_(budget) {
    constexpr std::size_t bytes_of_an_entry = 80;
    constexpr std::size_t bytes_of_an_act = 2048;
    const StateGraph& graph = level_.graph();
    charge_.add(graph.arcs.size() * sizeof(std::uint32_t));
    const ActReader reader(*this);
    Numbering acts(acts_);
    const auto number_of = [&](StateIndex state, const Arc& arc) {
        const std::size_t known = acts_.size();
        const std::uint32_t number = acts.number_of(reader.read(state, arc));
        if (acts_.size() > known) charge_.add(bytes_of_an_act);
        return number;
    };
    // Most arcs repeat another's move, between the same values and to the same place.
    std::map<std::tuple<std::uint32_t, SnapshotId, SnapshotId, const Pose*>, std::uint32_t> met;
    Charge met_charge(budget);
    for (StateIndex state = 0; state < graph.size(); ++state) {
        poll_now_and_then(budget, state);
        for (const Arc& arc : graph.arcs_from(state)) {
            const MoveLabel& label = level_.label(arc.label);
            if (!arc.leads_to_state() || reader.needs_report(label)) {
                act_numbers_.push_back(number_of(state, arc));
                continue;
            }
            const auto [entry, is_new] = met.try_emplace({arc.label, seen_.snapshot(state), seen_.snapshot(arc.target),
                                                          &seen_.pose(arc.target, label.move.thread)});
            if (is_new) {
                met_charge.add(bytes_of_an_entry);
                entry->second = number_of(state, arc);
            }
            act_numbers_.push_back(entry->second);
        }
    }
}

ActSet Recording::acts_where(const std::function<bool(const Act&)>& holds) const {
    ActSet acts(acts_.size());
    for (std::size_t act = 0; act < acts_.size(); ++act) acts[act] = holds(acts_[act]);
    return acts;
}

ActSet Recording::acts_of(int thread) const {
    return acts_where([&](const Act& act) { return thread == any_thread || act.thread == thread; });
}

ActSet Recording::acts_doing(int thread, const Deed& deed) const {
    return acts_where(
        [&](const Act& act) { return (thread == any_thread || act.thread == thread) && act.deeds.contains(deed); });
}

std::set<Deed> Recording::deeds_in(const ActSet& acts, int thread) const {
    std::set<Deed> deeds;
    for (std::size_t act = 0; act < acts_.size(); ++act) {
        if (acts[act] && (thread == any_thread || acts_[act].thread == thread))
            deeds.insert(acts_[act].deeds.begin(), acts_[act].deeds.end());
    }
    return deeds;
}

}  // namespace interleave::repair
