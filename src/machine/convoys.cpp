#include "src/machine/convoys.h"

#include <algorithm>
#include <utility>

namespace interleave {

void Convoys::clear() {
    waiting_.clear();
    hidden_ = 0;
    if (spare_.size() == all_.size()) return;
    spare_.clear();
    for (Convoy& convoy : all_) release(convoy);
}

Convoy& Convoys::make() {
    if (spare_.empty()) {
        release(all_.emplace_back());
        all_.back().stack.resize(most_slots);
    }
    Convoy& convoy = *spare_.back();
    spare_.pop_back();
    convoy.lane_count = 0;
    return convoy;
}

Convoy& Convoys::make_like(const Convoy& other) {
    Convoy& convoy = make();
    convoy.pc = other.pc;
    convoy.height = other.height;
    convoy.statements = other.statements;
    convoy.frames = other.frames;
    std::copy_n(other.stack.begin(), other.height, convoy.stack.begin());
    return convoy;
}

void Convoys::add_column(int slot) {
    columns_[slot] = std::make_unique<LaneValues>();
    ++column_count_;
}

Value* Convoys::spread(Convoy& convoy, int slot) {
    Value* const own = column(slot);
    const Cell cell = std::exchange(convoy.stack[slot], {own});
    if (!cell.varies()) {
        for (const Lane lane : convoy.lanes()) own[lane] = cell.value;
    } else if (cell.by_lane != own) {
        for (const Lane lane : convoy.lanes()) own[lane] = cell.by_lane[lane];
    }
    return own;
}

// One that is inside a call is ahead of one that is about to make it.
int Convoys::order(const Convoy& one, const Convoy& other) {
    const auto pc_at = [](const Convoy& convoy, std::size_t depth) {
        return depth < convoy.frames.size() ? convoy.frames[depth].call : convoy.pc;
    };
    for (std::size_t depth = 0; depth <= std::min(one.frames.size(), other.frames.size()); ++depth) {
        if (const int lead = pc_at(one, depth) - pc_at(other, depth); lead != 0) return lead;
    }
    return static_cast<int>(std::ssize(one.frames) - std::ssize(other.frames));
}

void Convoys::park(Convoy& convoy) {
    std::size_t place = waiting_.size();
    for (; place > hidden_; --place) {
        const int lead = order(convoy, *waiting_[place - 1]);
        if (lead == 0) return join(*waiting_[place - 1], convoy);
        if (lead < 0) break;
    }
    waiting_.insert(waiting_.begin() + static_cast<std::ptrdiff_t>(place), &convoy);
}

void Convoys::join(Convoy& into, Convoy& other) {
    for (int slot = 0; slot < into.height; ++slot) {
        const Cell& one = into.stack[slot];
        const Cell& two = other.stack[slot];
        if (one.by_lane == two.by_lane && (one.varies() || one.value == two.value)) continue;
        spread(into, slot);
        spread(other, slot);
    }
    std::ranges::copy(other.lanes(), into.lane_list.data() + into.lane_count);
    into.lane_count += other.lane_count;
    into.statements = std::max(into.statements, other.statements);
    release(other);
}

Convoy* Convoys::take() {
    if (!is_any_waiting()) return nullptr;
    Convoy* const convoy = waiting_.back();
    waiting_.pop_back();
    return convoy;
}

std::size_t Convoys::hide() {
    return std::exchange(hidden_, waiting_.size());
}

std::size_t Convoys::bytes() const {
    return (all_.size() * (sizeof(Convoy) + (most_slots * sizeof(Cell)))) + (column_count_ * sizeof(LaneValues));
}

}  // namespace interleave
