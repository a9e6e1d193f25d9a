#include "src/machine/outlooks.h"

#include <algorithm>
#include <map>
#include <ranges>
#include <utility>

#include "src/code/control_flow.h"

namespace interleave {
namespace {

using Row = std::vector<Hurdles>;
constexpr std::size_t returning = 0;

std::size_t reading(int group) {
    return 1 + (2 * static_cast<std::size_t>(group));
}

std::size_t writing(int group) {
    return reading(group) + 1;
}

// `await` and `atomic` see only the newest writes.
bool may_be_stale(const Instruction& instruction) {
    return instruction.is_shared_access() && !instruction.whole && instruction.touches.count > 0;
}

// An untracked location is in the group of the tracked one before it. If the table would be too large, all are in one.
std::vector<int> group_locations(const Code& code, const std::vector<bool>& is_tracked) {
    constexpr std::size_t most_cells = std::size_t{1} << 21;
    std::vector<bool> is_boundary(is_tracked.size() + 1);
    for (const Instruction& instruction : code.instructions) {
        if (!may_be_stale(instruction)) continue;
        is_boundary[code.locations_of(instruction).first] = true;
        is_boundary[code.locations_of(instruction).end()] = true;
    }
    std::vector<int> groups(is_tracked.size());
    int group = -1;
    bool starts_group = true;
    for (std::size_t location = 0; location < groups.size(); ++location) {
        starts_group = starts_group || is_boundary[location];
        if (is_tracked[location] && std::exchange(starts_group, false)) ++group;
        groups[location] = std::max(group, 0);
    }
    if (code.instructions.size() * static_cast<std::size_t>(group + 1) > most_cells) std::ranges::fill(groups, 0);
    return groups;
}

class LookAhead {
public:
    LookAhead(const Code& code, const std::vector<bool>& is_tracked, const std::vector<int>& groups)
        : code_(code),
          groups_(groups),
          rows_(code.instructions.size(), Row(reading(groups.back() + 1), hurdles::never)) {
        next_tracked_.resize(groups.size() + 1, static_cast<int>(groups.size()));
        for (int location = static_cast<int>(groups.size()); location-- > 0;)
            next_tracked_[location] = is_tracked[location] ? location : next_tracked_[location + 1];
    }

    std::vector<Row> rows() && {
        for (const int function : code_.callees_first) {
            while (sweep(code_.functions[function].instructions)) {
            }
        }
        return std::move(rows_);
    }

private:
    bool sweep(Range instructions) {
        bool has_changed = false;
        for (int pc = instructions.end(); pc-- > instructions.first;) {
            row_.assign(rows_[pc].size(), hurdles::never);
            for_each_next_pc(
                code_, pc, [&](int next) { std::ranges::transform(row_, rows_[next], row_.begin(), std::bit_and()); });
            put_before(code_.instructions[pc]);
            has_changed = has_changed || row_ != rows_[pc];
            rows_[pc] = row_;
        }
        return has_changed;
    }

    void put_before(const Instruction& instruction) {
        if (instruction.op == Op::return_to_caller) row_[returning] = 0;
        if (instruction.op == Op::call) {
            const Row& callee = rows_[code_.entry_of(instruction.count)];
            for (Hurdles& cell : row_) cell |= callee[returning];
            for (std::size_t cell = reading(0); cell < row_.size(); ++cell) row_[cell] &= callee[cell];
        }
        if (may_be_stale(instruction)) put_access_before(instruction);
        for (Hurdles& cell : row_) cell |= hurdles_of(instruction);
    }

    // Only a plain or volatile write goes anywhere. Any other access starts from what it reads.
    void put_access_before(const Instruction& access) {
        const Range locations = code_.locations_of(access);
        const int first = next_tracked_[locations.first];
        if (first >= locations.end()) return;
        const bool only_writes = access.op == Op::store_word || access.builtin == Builtin::volatile_write;
        for (int group = groups_[first]; group <= groups_[locations.end() - 1]; ++group)
            row_[only_writes ? writing(group) : reading(group)] = 0;
    }

    [[nodiscard]] Hurdles hurdles_of(const Instruction& instruction) const {
        if (instruction.is_fence()) return hurdles::fence;
        const int object = instruction.touches.first;
        const bool acquires = instruction.op == Op::on_object && instruction.touches.count == 1 &&
                              !code_.layout.is_plain(code_.layout.location_of(ObjectId{object}));
        return acquires && object < hurdles::objects ? Hurdles{1} << object : 0;
    }

    const Code& code_;
    const std::vector<int>& groups_;
    std::vector<int> next_tracked_;  // by Location
    std::vector<Row> rows_;          // by pc
    Row row_;
};

}  // namespace

Outlooks::Outlooks(const Code& code, const std::vector<bool>& is_tracked) : groups_(group_locations(code, is_tracked)) {
    std::map<Row, int> numbers;
    for (Row& row : LookAhead(code, is_tracked, groups_).rows()) {
        const auto [known, is_new] = numbers.try_emplace(row, static_cast<int>(rows_.size()));
        if (is_new) rows_.push_back(std::move(row));
        numbers_.push_back(known->second);
    }
}

Outlooks::Ahead Outlooks::ahead(std::span<const FrameOutlook> frames, Location location) const {
    Ahead ahead;
    for (const FrameOutlook& frame : frames) {
        const Row& row = rows_[frame.outlook];
        ahead = {row[reading(groups_[location])] & (row[returning] | ahead.read),
                 row[writing(groups_[location])] & (row[returning] | ahead.write)};
    }
    return ahead;
}

}  // namespace interleave
