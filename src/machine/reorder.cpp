#include "src/machine/reorder.h"

#include <algorithm>
#include <utility>

namespace interleave {
namespace {

std::optional<int> written_and_mentioned(const RunMember& writer, const RunMember& other) {
    const auto found = std::ranges::find_first_of(writer.writes, other.mentions);
    return found == writer.writes.end() ? std::nullopt : std::optional(*found);
}

}  // namespace

std::optional<RunPosition> run_position(const Code& code, const ThreadState& thread) {
    if (thread.pc < 0) return std::nullopt;
    const Statement& statement = code.statements[code.instructions[thread.pc].statement];
    if (statement.run < 0) return std::nullopt;
    const Run& run = code.runs[statement.run];
    RunPosition place{.run = &run, .has_begun = thread.pc != statement.pc};
    for (std::size_t position = 0; position < run.members.size(); ++position) {
        place.order.push_back(static_cast<int>(thread.stack[run.first_slot + position]) - 1);
        if (place.order.back() < 0) ++place.current;
    }
    return place;
}

std::optional<std::string> swap_obstacle(const Code& code, const RunPosition& place, int position) {
    if (position < 1 || position >= std::ssize(place.order)) {
        return "position " + std::to_string(position) + " has no statement above it in a run of " +
               std::to_string(place.order.size());
    }
    if (position - 1 < place.current + (place.has_begun ? 1 : 0)) return "the upper statement has already begun";
    const RunMember& upper = place.run->members[place.order[position - 1]];
    const RunMember& lower = place.run->members[place.order[position]];
    if (const auto variable = written_and_mentioned(upper, lower)) {
        return "the upper statement writes `" + *code.variable_names[*variable] + "`, which the lower one mentions";
    }
    if (const auto variable = written_and_mentioned(lower, upper)) {
        return "the lower statement writes `" + *code.variable_names[*variable] + "`, which the upper one mentions";
    }
    if (upper.reads_volatile) return "the upper statement reads a volatile";
    if (lower.writes_volatile) return "the lower statement writes a volatile";
    return std::nullopt;
}

ThreadState swapped(const Code& code, ThreadState thread, const RunPosition& place, int position) {
    const int slot = place.run->first_slot + position;
    std::swap(thread.stack[slot - 1], thread.stack[slot]);
    if (position - 1 == place.current)
        thread.pc = code.statements[place.run->members[place.order[position]].statement].pc;
    return thread;
}

}  // namespace interleave
