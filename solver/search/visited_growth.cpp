// Grows the visited set without holding two whole tables.
//
// Keys keep their order when the table grows, so this reads one table and writes the other from
// end to end, with no random access, and gives the old one back as it goes.
#include <array>
#include <memory>
#include <utility>

#include "solver/search/crew.h"
#include "solver/search/processor.h"
#include "solver/search/visited_set.h"

namespace interleave {
namespace {

constexpr double most_load = 0.85;
constexpr std::uint64_t least_homes = 4;
constexpr std::uint64_t most_homes = (std::uint64_t{1} << 28) - TableShape::reach;

template <class Visit>
void for_each_key(const TableShape& shape, const Bucket& bucket, unsigned region, std::uint64_t index,
                  const Visit& visit) {
    Bucket::Entries entries;  // NOLINT(*-member-init): filled before it is read
    const unsigned count = bucket.unpack(entries, shape.rest_bits());
    const std::uint64_t lowest = shape.lowest_place(index);
    for (unsigned i = 0; i < count; ++i) visit(shape.key(region, lowest, entries[i]));
}

// Fills one region's buckets, from keys that come nearly in order. Entries wait unpacked in a
// window of buckets until no later key can belong there.
class RegionWriter {
public:
    RegionWriter(const TableShape& shape, Bucket* buckets, unsigned region)
        : shape_(shape), buckets_(buckets), written_(region * shape.region_buckets()) {}

    // False if there is no room near the key's home.
    [[nodiscard]] bool add(Key key) {
        const std::uint64_t home = shape_.home(key);
        if (home + TableShape::reach > written_ + window) return false;
        std::uint64_t bucket = home;
        while (counts_[bucket % window] == shape_.entries_per_bucket()) {
            if (++bucket == home + TableShape::reach) return false;
        }
        entries_[bucket % window][counts_[bucket % window]++] = shape_.entry(key);
        return true;
    }

    void write_before(std::uint64_t end) {
        for (; written_ < end; ++written_) {
            const unsigned count = std::exchange(counts_[written_ % window], 0);
            if (count > 0) buckets_[written_].pack(entries_[written_ % window], count, shape_.rest_bits());
        }
    }

private:
    // Room for an old table's reach, stretched by the most that a table grows at once, and the new one's.
    static constexpr std::uint64_t window = 16 * TableShape::reach;

    TableShape shape_;
    Bucket* buckets_;
    std::uint64_t written_;
    std::array<std::uint32_t, window> counts_{};
    std::unique_ptr<Bucket::Entries[]> entries_ =
        std::make_unique_for_overwrite<Bucket::Entries[]>(window);  // NOLINT(*-c-arrays)
};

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
        const Bucket* const buckets = pages_.as<Bucket>() + (region * shape_.region_buckets());
        for (std::uint64_t index = 0; index < shape_.region_buckets(); ++index) {
            for_each_key(shape_, buckets[index], region, index, [&](Key key) { visit(unscramble(key)); });
        }
    }
}

void VisitedSet::grow(Word widest, bool is_crowded, std::uint64_t least_states) {
    const double factor = growth_.factor(shape_.bytes(), *budget_);
    const double wanted = std::max(static_cast<double>(size()) * factor, static_cast<double>(least_states));
    const std::uint64_t least_room = shape_.room() + (is_crowded ? shape_.room() / 4 : 0);
    const TableShape shape =
        shape_with_room(std::max(least_room, static_cast<std::uint64_t>(wanted / most_load)), widest);

    const bool together = shape_.bytes() >= GrowthPlan::small_table_bytes;
    Crew crew(together ? std::min(budget_->workers(), TableShape::regions / 2) : 1);
    Charge overlap(*budget_);
    overlap.add(charge_.bytes() / TableShape::regions * crew.size());
    if (shape.bytes() > charge_.bytes()) charge_.add(shape.bytes() - charge_.bytes());
    Pages pages(static_cast<std::size_t>(shape.bytes()));

    std::array<std::vector<Word>, TableShape::regions> homeless;
    crew.share(size() > 0 ? TableShape::regions : 0, together, [&](unsigned /*worker*/, std::size_t region) {
        run_hot([&] { move_region(static_cast<unsigned>(region), shape, pages.as<Bucket>(), homeless[region]); });
    });
    shape_ = shape;
    pages_ = std::move(pages);
    most_states_ = static_cast<std::uint64_t>(static_cast<double>(shape.room()) * most_load);

    std::vector<Word> unplaced;
    for (const std::vector<Word>& words : homeless) unplaced.insert(unplaced.end(), words.begin(), words.end());
    while (!unplaced.empty()) {
        grow(widest, true);
        size_ -= unplaced.size();
        std::vector<Word> ignored;
        for (const Word word : std::exchange(unplaced, {})) insert_some<false>({&word, 1}, ignored, unplaced);
        size_ += unplaced.size();
    }
}

void VisitedSet::move_region(unsigned region, const TableShape& shape, Bucket* buckets,
                             std::vector<Word>& homeless) const {
    const TableShape from = shape_;
    const Bucket* const old = pages_.as<Bucket>() + (region * from.region_buckets());
    RegionWriter writer(shape, buckets, region);
    for (std::uint64_t index = 0; index < from.region_buckets(); ++index) {
        if (old[index].head().count() == 0) continue;
        writer.write_before(shape.home(region, from.lowest_place(index)));
        for_each_key(from, old[index], region, index, [&](Key key) {
            if (!writer.add(key)) homeless.push_back(unscramble(key));
        });
    }
    writer.write_before((region + 1) * shape.region_buckets());
    const auto region_bytes = static_cast<std::size_t>(from.region_buckets() * sizeof(Bucket));
    pages_.discard(region * region_bytes, region_bytes);
}

}  // namespace interleave
