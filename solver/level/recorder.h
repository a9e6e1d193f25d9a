// The memory of a packed state, which notes the fields that are read.
#pragma once
#include <deque>
#include <optional>
#include <span>
#include <vector>

#include "solver/level/packing.h"
#include "solver/level/parts.h"
#include "src/machine/effect.h"

namespace interleave {

class Recorder final : public Memory {
public:
    // All three must outlive it.
    Recorder(const Parts& parts, const Packer& packer, Budget& budget);

    void start(Word state);
    void begin_share() { share_ = ++clock_; }

    [[nodiscard]] std::int32_t word(Address address) override;
    [[nodiscard]] const ObjectState& object(ObjectId object) override;
    [[nodiscard]] const Histories& histories() override;

    PartId read(Field field) { return see(field).id; }
    [[nodiscard]] std::optional<PartId> read_in_this_share(Field field) const {
        return seen_[field].time == share_ ? std::optional(seen_[field].id) : std::nullopt;
    }

    // In the order of first reading: each field once, or once for each share that read it.
    [[nodiscard]] std::span<const FieldPart> readings() const { return readings_; }
    [[nodiscard]] std::span<const FieldPart> share_readings() const { return share_readings_; }

private:
    struct Seen {
        std::uint64_t time = 0;  // of the share that read it last
        PartId id = 0;
        bool is_unpacked = false;
        std::int32_t value = 0;  // a word, or an index into `objects_`
    };

    Seen& see(Field field) {
        Seen& seen = seen_[field];
        if (seen.time == share_) return seen;
        if (seen.time < start_) {
            seen = {.id = packer_->get(state_, field)};
            readings_.push_back({field, seen.id});
        }
        seen.time = share_;
        share_readings_.push_back({field, seen.id});
        return seen;
    }

    const Parts* parts_;
    const Packer* packer_;
    Charge charge_;
    Word state_ = 0;
    std::uint64_t clock_ = 0;
    std::uint64_t start_ = 0;
    std::uint64_t share_ = 0;
    std::vector<Seen> seen_;  // by field
    std::vector<FieldPart> readings_;
    std::vector<FieldPart> share_readings_;
    std::deque<ObjectState> objects_;
    std::int32_t object_count_ = 0;
    Histories histories_;
};

}  // namespace interleave
