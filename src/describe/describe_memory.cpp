#include "src/describe/describe_memory.h"

#include <algorithm>

#include "src/machine/histories.h"
#include "src/machine/hoists.h"
#include "src/machine/referee.h"

namespace interleave {
namespace {

std::string assignments(const Machine& machine, std::span<const WordValue> words) {
    const std::vector<NamedValue> values = word_values(machine, words);
    std::string text;
    for (std::size_t i = 0; i < values.size(); ++i) {
        if (i > 0) text += i + 1 == values.size() ? " and " : ", ";
        text += values[i].name + " = " + values[i].value;
    }
    return text;
}

std::string counted_changes(int changes) {
    return changes == 1 ? "change" : std::to_string(changes) + " changes";
}

NamedValue word_value(const Machine& machine, Location location, Value value) {
    const WordValue word{Address{static_cast<int>(location)}, low_half(value)};
    return word_values(machine, {&word, 1}).front();
}

std::string location_name(const Machine& machine, Location location) {
    const Layout& layout = machine.code().layout;
    return layout.object_at(location) ? layout.name_of(layout.element_at(location))
                                      : word_value(machine, location, 0).name;
}

std::string value_of_age(const Machine& machine, const State& state, Location location, int age) {
    if (const std::optional<ObjectId> id = machine.code().layout.object_at(location))
        return object_text(machine, *id,
                           age == 0 ? state.objects[*id] : old_collection(state.histories, location, age));
    return word_value(machine, location,
                      age == 0 ? state.words[location] : old_write(state.histories, location, age).value)
        .value;
}

std::vector<ThreadId> readers_of(const Machine& machine, const State& state, Location location, int age) {
    std::vector<ThreadId> readers;
    for (const ThreadId thread : machine.threads()) {
        const bool runs = state.threads[thread].pc >= 0;
        if (runs && age <= age_in_view(state.histories, view_of(thread), location)) readers.push_back(thread);
    }
    return readers;
}

}  // namespace

std::optional<std::string> describe_staleness(const Machine& machine, const Transition& transition) {
    const MoveReport& report = transition.report;
    if (report.stale_at.empty()) return std::nullopt;
    if (report.newer.empty()) {
        return "stale: misses the last " + counted_changes(transition.move.stale) + " to " +
               location_name(machine, report.stale_at.front());
    }
    if (report.late_write.empty()) return "stale: misses " + assignments(machine, report.newer);
    return "stale: " + assignments(machine, report.late_write) + " goes before " + assignments(machine, report.newer);
}

std::string stale_label(const Machine& machine, const Transition& transition) {
    const MoveReport& report = transition.report;
    if (report.newer.empty()) {
        return "Use " + location_name(machine, report.stale_at.front()) + " without its last " +
               counted_changes(transition.move.stale);
    }
    if (report.reads.empty())
        return "Write " + assignments(machine, report.late_write) + " before " + assignments(machine, report.newer);
    return "Read " + assignments(machine, report.reads) + ", missing " + assignments(machine, report.newer);
}

std::vector<History> histories_in(const Machine& machine, const State& state) {
    std::vector<History> histories;
    const std::vector<OldWrite>& writes = state.histories.writes;
    for (std::size_t next = 0; next < writes.size();) {
        const Location location = writes[next].location;
        const auto count = static_cast<int>(old_writes(state.histories, location).size());
        next += count;
        History history{location, location_name(machine, location)};
        for (int age = readable_age(state.histories, location, count); age >= 0; --age)
            history.writes.push_back(
                {value_of_age(machine, state, location, age), readers_of(machine, state, location, age)});
        if (history.writes.size() > 1) histories.push_back(std::move(history));
    }
    return histories;
}

std::vector<NamedValue> hoisted_values(const Machine& machine, const State& state, ThreadId thread) {
    const Layout& layout = machine.code().layout;
    const ThreadState& own = state.threads[thread];
    std::vector<NamedValue> values;
    for (const Hoist& hoist : own.hoists) {
        const std::size_t count_before = values.size();
        std::vector<WordValue> words;
        for (std::size_t next = 0; next < own.kept.size();) {
            const Location location = own.kept[next].location;
            const std::span<const KeptValue> kept = kept_values(own, location);
            next += kept.size();
            if (layout.element_at(location).global != hoist.global) continue;
            if (const std::optional<ObjectId> object = layout.object_at(location)) {
                ObjectState collection;
                restore_collection(kept, collection);
                values.push_back({location_name(machine, location), object_text(machine, *object, collection)});
            } else {
                words.push_back({Address{static_cast<int>(location)}, low_half(kept.front().value)});
            }
        }
        std::ranges::move(word_values(machine, words), std::back_inserter(values));
        if (values.size() == count_before)
            values.push_back({layout.name_of(layout.whole(hoist.global)), "not read yet"});
    }
    return values;
}

std::optional<Race> describe_race(const Machine& machine, const State& state) {
    const auto race = Referee(machine).race_at(state);
    if (!race) return std::nullopt;
    const auto line_of = [&](const RaceAccess& access) {
        const Span statement = active_statement(machine, state, access.thread).value_or(Span{});
        return machine.program().source.position(statement.begin).line;
    };
    const auto side = [&](const RaceAccess& access) {
        return machine.program().threads[access.thread].name + " is about to " + (access.writes ? "write" : "read") +
               " it at line " + std::to_string(line_of(access));
    };
    const auto& [one, other] = *race;
    return Race{{one.thread, other.thread},
                {line_of(one), line_of(other)},
                "There is a data race on `" + location_name(machine, one.location) + "`: " + side(one) + ", and " +
                    side(other) + "."};
}

}  // namespace interleave
