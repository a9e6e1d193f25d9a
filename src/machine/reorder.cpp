#include "src/machine/reorder.h"

#include <algorithm>
#include <utility>

namespace interleave {
namespace {

struct Obstacle {
    enum class Kind : std::uint8_t { none, no_neighbour, has_begun, upper_writes, lower_writes, acquires, releases };
    Kind kind = Kind::none;
    int variable = 0;
};

std::optional<int> written_and_mentioned(const RunMember& writer, const RunMember& other) {
    const auto found = std::ranges::find_first_of(writer.writes, other.mentions);
    return found == writer.writes.end() ? std::nullopt : std::optional(*found);
}

Obstacle obstacle_at(const RunPosition& place, int position) {
    using Kind = Obstacle::Kind;
    if (position < 1 || position >= place.size()) return {Kind::no_neighbour};
    if (position - 1 < place.current + (place.has_begun ? 1 : 0)) return {Kind::has_begun};
    const RunMember& upper = place.member_at(position - 1);
    const RunMember& lower = place.member_at(position);
    if (const auto variable = written_and_mentioned(upper, lower)) return {Kind::upper_writes, *variable};
    if (const auto variable = written_and_mentioned(lower, upper)) return {Kind::lower_writes, *variable};
    if (upper.reads_volatile) return {Kind::acquires};
    return {lower.writes_volatile ? Kind::releases : Kind::none};
}

}  // namespace

std::optional<RunPosition> run_position(const Code& code, const ThreadState& thread) {
    if (thread.pc < 0) return std::nullopt;
    const Statement& statement = code.statement_at(thread.pc);
    if (statement.run < 0) return std::nullopt;
    const Run& run = code.runs[statement.run];
    const auto order = std::span(thread.stack).subspan(thread.base() + run.first_slot, run.members.size());
    return RunPosition{&run, static_cast<int>(std::ranges::count(order, 0)), thread.pc != statement.pc, order};
}

bool can_swap(const RunPosition& place, int position) {
    return obstacle_at(place, position).kind == Obstacle::Kind::none;
}

std::string why_no_swap(const Code& code, const RunPosition& place, int position) {
    using Kind = Obstacle::Kind;
    const Obstacle obstacle = obstacle_at(place, position);
    const auto variable = [&] { return "`" + *code.variable_names[obstacle.variable] + "`"; };
    switch (obstacle.kind) {
        case Kind::no_neighbour:
            return "position " + std::to_string(position) + " has no statement above it in a run of " +
                   std::to_string(place.size());
        case Kind::has_begun: return "the upper statement has already begun";
        case Kind::upper_writes: return "the upper statement writes " + variable() + ", which the lower one mentions";
        case Kind::lower_writes: return "the lower statement writes " + variable() + ", which the upper one mentions";
        case Kind::acquires: return "the upper statement reads a volatile";
        case Kind::releases: return "the lower statement writes a volatile";
        case Kind::none: break;
    }
    return {};
}

void swap_up(const Code& code, const RunPosition& place, int position, ThreadState& thread) {
    const int slot = place.run->first_slot + position;
    std::swap(thread.at(slot - 1), thread.at(slot));
    if (position - 1 == place.current) thread.pc = code.statements[place.member_at(position).statement].pc;
}

}  // namespace interleave
