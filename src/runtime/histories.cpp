#include "src/runtime/histories.h"

#include <algorithm>

namespace interleave::runtime {

void Histories::clear() {
    list.clear();
    writes.clear();
    carriers.clear();
    all_fences = View::empty;
    times_.clear();
    width_ = rows_ = 0;
}

int Histories::find(Location location) const {
    for (int history = 0; history < size(); ++history) {
        if (list[history].location == location) return history;
    }
    return none;
}

int Histories::add(Location location) {
    if (list.size() == width_) {
        const std::size_t wider = std::max<std::size_t>(4, 2 * width_);
        times_.resize(rows_ * wider);
        for (std::size_t row = rows_; row-- > 0;) {
            for (std::size_t column = wider; column-- > 0;)
                times_[row * wider + column] = column < width_ ? times_[row * width_ + column] : 0;
        }
        width_ = wider;
    }
    list.push_back({location, static_cast<std::uint32_t>(writes.size())});
    writes.emplace_back();
    return size() - 1;
}

void Histories::insert(int history, int time, const Write& write) {
    const bool is_newest = time == list[history].count;
    writes.insert(writes.begin() + list[history].first + time, write);
    ++list[history].count;
    for (int later = history + 1; later < size(); ++later) ++list[later].first;
    for (std::size_t cell = history; !is_newest && cell < times_.size(); cell += width_) {
        if (times_[cell] >= static_cast<std::uint32_t>(time)) ++times_[cell];
    }
}

void Histories::drop(int history, int begin, int end) {
    const int dropped = end - begin;
    if (dropped == 0) return;
    const auto first = writes.begin() + list[history].first;
    writes.erase(first + begin, first + end);
    list[history].count -= dropped;
    for (int later = history + 1; later < size(); ++later) list[later].first -= dropped;
    for (std::size_t cell = history; cell < times_.size(); cell += width_)
        times_[cell] -= std::clamp(static_cast<int>(times_[cell]) - begin, 0, dropped);
}

void Histories::leave_gap(int history, int begin, int end, bool is_sealed) {
    drop(history, begin, end - 1);
    write(history, begin) = {.seals_next = is_sealed, .is_gap = true};
}

bool Histories::is_empty(View view) const {
    for (int history = 0; view != View::empty && history < size(); ++history) {
        if (time_in(view, history) != 0) return false;
    }
    return true;
}

void Histories::set_time(View& view, int history, int time) {
    if (view == View::empty && time == 0) return;
    if (view == View::empty) view = add_view();
    times_[row_of(view) + history] = time;
}

void Histories::join(View& into, View from) {
    if (is_empty(from)) return;
    if (into == View::empty) into = add_view();
    std::uint32_t* target = &times_[row_of(into)];
    const std::uint32_t* source = &times_[row_of(from)];
    for (int history = 0; history < size(); ++history) target[history] = std::max(target[history], source[history]);
}

void Histories::reset(View view) {
    if (view != View::empty) std::fill_n(&times_[row_of(view)], width_, 0);
}

View Histories::add_view() {
    times_.resize(++rows_ * width_);
    return static_cast<View>(rows_);
}

}  // namespace interleave::runtime
