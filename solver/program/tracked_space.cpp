#include "solver/program/tracked_space.h"

#include <algorithm>
#include <array>

namespace interleave::program {
namespace {

void push_word(Row& row, Word word) {
    row.push_back(static_cast<std::uint32_t>(word));
    row.push_back(static_cast<std::uint32_t>(word >> 32));
}

Word pop_word(Row& row) {
    const Word word = (Word{row.back()} << 32) | row[row.size() - 2];
    row.resize(row.size() - 2);
    return word;
}

}  // namespace

class TrackedSpace::TrackingExpander final : public Expander {
public:
    explicit TrackingExpander(TrackedSpace& space) : space_(&space), inner_(space.inner_->expander()) {}

    WinCode edges(Word word, std::vector<Edge>& edges) override {
        const WinCode win = inner_->edges(space_->inner_word(word), edges);
        space_->track(space_->numbers(word), edges);
        return win;
    }

private:
    TrackedSpace* space_;
    std::unique_ptr<Expander> inner_;
};

TrackedSpace::TrackedSpace(ProgramSpace& inner, Tracks tracks, Budget& budget)
    : inner_(&inner), tracks_(tracks), states_(budget), label_keys_(budget) {
    push_word(next_, inner.first());
    states_.insert(next_);
}

std::unique_ptr<Expander> TrackedSpace::expander() {
    return std::make_unique<TrackingExpander>(*this);
}

Row TrackedSpace::row_of(Word word) const {
    const std::scoped_lock lock(mutex_);
    Row row;
    unpack(states_.bytes(static_cast<std::uint32_t>(word)), row);
    return row;
}

Word TrackedSpace::inner_word(Word word) const {
    Row row = row_of(word);
    return pop_word(row);
}

Row TrackedSpace::numbers(Word word) const {
    Row row = row_of(word);
    const std::vector<Standing>& standings = inner_->standings(pop_word(row));
    row.resize(standings.size());
    std::uint32_t free = 1;
    for (std::size_t place = 0; place < row.size(); ++place) {
        if (row[place] != 0 || (tracks_ == Tracks::owed_threads && !standings[place].is_owed_progress)) continue;
        while (std::ranges::find(row, free) != row.end()) ++free;
        row[place] = free;
    }
    return row;
}

void TrackedSpace::track(const Row& numbers, std::vector<Edge>& edges) {
    const std::scoped_lock lock(mutex_);
    for (const std::uint32_t number : numbers) thread_count_ = std::max(thread_count_, static_cast<int>(number) + 1);
    for (Edge& edge : edges) {
        const std::vector<int>& places = inner_->label(edge.label).places;
        edge.actor = static_cast<std::uint16_t>(numbers[edge.actor]);
        const std::uint32_t label = label_keys_.insert(std::array<std::uint32_t, 2>{edge.label, edge.actor});
        if (label == labels_.size()) labels_.push_back({edge.label, edge.actor});
        edge.label = label;
        if (edge.kind != EdgeKind::next) continue;
        next_.clear();
        for (std::size_t old = 0; old < numbers.size(); ++old) {
            if (places[old] < 0 || numbers[old] == 0) continue;
            next_.resize(std::max<std::size_t>(next_.size(), places[old] + 1));
            next_[places[old]] = numbers[old];
        }
        push_word(next_, edge.target);
        edge.target = states_.insert(next_);
    }
}

}  // namespace interleave::program
