// The old writes of locations, and the views of them, for `Memory: relaxed`.
#pragma once
#include <cstdint>
#include <span>
#include <vector>

#include "src/runtime/value.h"

namespace interleave::runtime {

// A row with a time for each history. Each row has one owner. The empty one is at the oldest write of each.
enum class View : std::uint32_t { empty = 0 };

struct Write {
    Value value;                   // but that of the newest is in its object
    View carried = View::empty;    // for an acquire
    View published = View::empty;  // for any read
    bool seals_next = false;       // no write can go just after it
    bool is_gap = false;           // it stands for writes that a tuned machine guessed would not be read
};

// A location that has none has one write, which carries nothing.
struct History {
    Location location;
    std::uint32_t first = 0;  // in Histories::writes
    int count = 1;            // its writes have the times from 0, the oldest, to count - 1
};

// What a synchronisation object carries.
struct Carrier {
    Value gate;
    View view = View::empty;
};

class Histories {
public:
    static constexpr int none = -1;

    void clear();
    [[nodiscard]] int size() const { return static_cast<int>(list.size()); }
    [[nodiscard]] int find(Location location) const;
    int add(Location location);
    [[nodiscard]] Write& write(int history, int time) { return writes[list[history].first + time]; }
    [[nodiscard]] std::span<const Write> writes_of(int history) const {
        return std::span(writes).subspan(list[history].first, list[history].count);
    }
    [[nodiscard]] int newest(int history) const { return list[history].count - 1; }
    // Views of later writes stay with them.
    void insert(int history, int time, const Write& write);
    // Drops the writes from `begin` to before `end`. Views of those move up to the next, or else to a gap in their
    // place.
    void drop(int history, int begin, int end);
    void leave_gap(int history, int begin, int end, bool is_sealed);

    [[nodiscard]] int time_in(View view, int history) const {
        return view == View::empty ? 0 : times_[row_of(view) + history];
    }
    [[nodiscard]] bool is_empty(View view) const;
    void set_time(View& view, int history, int time);
    void advance(View& view, int history, int time) {
        if (time > time_in(view, history)) set_time(view, history, time);
    }
    void join(View& into, View from);
    void reset(View view);

    std::vector<History> list;
    std::vector<Write> writes;
    std::vector<Carrier> carriers;
    View all_fences = View::empty;

private:
    [[nodiscard]] std::size_t row_of(View view) const { return (static_cast<std::size_t>(view) - 1) * width_; }
    View add_view();

    std::vector<std::uint32_t> times_;
    std::size_t width_ = 0;
    std::size_t rows_ = 0;
};

}  // namespace interleave::runtime
