// Grows the visited set without holding two whole tables.
//
// Keys keep their order when the table grows, so this reads one table and writes the other from
// end to end, with no random access, and gives the old one back as it goes.
#include <array>
#include <utility>

#include "solver/search/crew.h"
#include "solver/search/visited_set.h"

namespace interleave {
namespace {

constexpr double most_load = 0.85;
constexpr std::uint64_t least_homes = 4;
constexpr std::uint64_t most_homes = (std::uint64_t{1} << 28) - TableShape::reach;
constexpr std::uint64_t small_table_bytes = std::uint64_t{4} << 20;

template <class Visit>
void for_each_key(const TableShape& shape, const Bucket* buckets, unsigned region, const Visit& visit) {
    buckets += region * shape.region_buckets();
    for (std::uint64_t index = 0; index < shape.region_buckets(); ++index) {
        const unsigned count = buckets[index].head().count();
        if (count == 0) continue;
        const std::uint64_t lowest = shape.lowest_place(index);
        for (unsigned i = 0; i < count; ++i)
            visit(shape.key(region, lowest, buckets[index].entry(i, shape.rest_bits())));
    }
}

TableShape shape_with_room(std::uint64_t room, Word widest) {
    for (unsigned entries = Bucket::most_entries;; --entries) {
        const std::uint64_t homes = std::max(least_homes, (room / TableShape::regions / entries) + 1);
        if (homes > most_homes) throw LimitReached(Reason::memory);
        if (const TableShape shape(homes, widest); shape.entries_per_bucket() >= entries) return shape;
    }
}

}  // namespace

void VisitedSet::for_each(const std::function<void(Word)>& visit) const {
    for (unsigned region = 0; region < TableShape::regions && size() > 0; ++region) {
        for_each_key(shape_, pages_.as<Bucket>(), region, [&](Key key) { visit(unscramble(key)); });
    }
}

void VisitedSet::grow(std::uint64_t more_states, Word widest, bool is_crowded) {
    // A small table costs little memory, so it grows in fewer steps.
    const double factor = shape_.bytes() < small_table_bytes ? 3 : 1.5;
    const double wanted = std::max(static_cast<double>(size()) * factor, static_cast<double>(size() + more_states));
    const std::uint64_t least_room = shape_.room() + (is_crowded ? shape_.room() / 4 : 0);
    const TableShape shape =
        shape_with_room(std::max(least_room, static_cast<std::uint64_t>(wanted / most_load)), widest);

    const bool together = shape_.bytes() >= small_table_bytes;
    Crew crew(together ? std::min(budget_->workers(), TableShape::regions / 2) : 1);
    Charge overlap(*budget_);
    overlap.add(charge_.bytes() / TableShape::regions * crew.size());
    if (shape.bytes() > charge_.bytes()) charge_.add(shape.bytes() - charge_.bytes());
    Pages pages(static_cast<std::size_t>(shape.bytes()));

    std::array<std::vector<Word>, TableShape::regions> homeless;
    crew.share(size() > 0 ? TableShape::regions : 0, together, [&](unsigned /*worker*/, std::size_t region) {
        move_region(static_cast<unsigned>(region), shape, pages.as<Bucket>(), homeless[region]);
    });
    shape_ = shape;
    pages_ = std::move(pages);
    most_states_ = static_cast<std::uint64_t>(static_cast<double>(shape.room()) * most_load);

    std::vector<Word> unplaced;
    for (const std::vector<Word>& words : homeless) unplaced.insert(unplaced.end(), words.begin(), words.end());
    while (!unplaced.empty()) {
        grow(0, widest, true);
        size_ -= unplaced.size();
        std::vector<Word> ignored;
        for (const Word word : std::exchange(unplaced, {})) insert_some<false>({&word, 1}, ignored, unplaced);
        size_ += unplaced.size();
    }
}

void VisitedSet::move_region(unsigned region, const TableShape& shape, Bucket* buckets,
                             std::vector<Word>& homeless) const {
    const TableShape from = shape_;
    const TableShape to = shape;
    for_each_key(from, pages_.as<Bucket>(), region, [&](Key key) {
        Bucket* const home = buckets + to.home(key);
        for (Bucket* bucket = home; bucket != home + TableShape::reach; ++bucket) {
            const Bucket::Head head = bucket->head();
            if (head.count() == to.entries_per_bucket()) continue;
            bucket->append(head, to.entry(key), to.rest_bits());
            return;
        }
        homeless.push_back(unscramble(key));
    });
    const auto region_bytes = static_cast<std::size_t>(from.region_buckets() * sizeof(Bucket));
    pages_.discard(region * region_bytes, region_bytes);
}

}  // namespace interleave
