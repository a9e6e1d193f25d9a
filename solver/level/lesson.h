// Asks the machine for one thread's moves in a packed state, and notes which fields the answer depends on.
#pragma once
#include <array>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "solver/level/level_space.h"
#include "solver/level/recorder.h"

namespace interleave {

// A move, as changes to a packed state.
struct PackedMove {
    Word flip = 0;                  // of the fields that are in the word itself
    std::uint32_t first_write = 0;  // to folded fields, in their order
    std::uint32_t write_count = 0;
    std::uint32_t label = 0;
    EdgeKind kind = EdgeKind::next;
    WinCode win = no_win;
    bool forgets = false;  // and the space had not yet heard of any move that does
    Standing moved;        // the private part of the thread's, afterwards
};

// Some of a thread's moves, and the readings on which they depend.
struct Share {
    std::span<const FieldPart> readings;
    std::span<const PackedMove> moves;
    std::span<const RaceAccess> accesses;
    Standing standing;
};

// One worker's. What it gives lasts until it learns again.
class Lesson final : private MoveSink {
public:
    // Both must outlive it.
    Lesson(LevelSpace& space, Packer& packer);

    void learn(ThreadId thread, PartId own, Word state);
    // Whether it holds. whole() then has the readings.
    [[nodiscard]] bool learn_invariant(int invariant, Word state);

    [[nodiscard]] Share whole() const { return {memory_.readings(), moves_, accesses_, standing_}; }
    [[nodiscard]] std::size_t share_count() const { return ends_.size(); }
    [[nodiscard]] Share share(std::size_t index) const;
    [[nodiscard]] std::span<const FieldPart> writes(const PackedMove& move) const {
        return std::span(writes_).subspan(move.first_write, move.write_count);
    }
    [[nodiscard]] const ThreadState& thread() const { return thread_; }

private:
    struct ShareEnd {
        std::size_t readings = 0;
        std::size_t moves = 0;
        std::size_t accesses = 0;
        bool has_step = false;
    };

    void start(Word state);
    bool take(Effect& effect) override;
    void begin_share() override;
    [[nodiscard]] std::uint32_t label_of(const Effect& effect);
    void add_shared_change(PackedMove& move, Field field, PartId to);
    void add_change(PackedMove& move, Field field, PartId from, PartId to);

    LevelSpace* space_;
    Parts* parts_;
    Packer* packer_;
    std::unique_ptr<MoveSource> source_;
    Mover invariants_;
    Recorder memory_;
    PartWriter writer_;
    bool labels_staleness_;
    unsigned work_ = 0;

    ThreadState thread_;
    PartId own_ = 0;
    Standing standing_;
    bool share_has_step_ = false;
    std::vector<ShareEnd> ends_;
    std::vector<PackedMove> moves_;
    std::vector<FieldPart> writes_;
    std::vector<RaceAccess> accesses_;
    MoveLabel label_;
    std::array<std::optional<std::pair<MoveLabel, std::uint32_t>>, 64> recent_labels_;
};

}  // namespace interleave
