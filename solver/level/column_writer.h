// Writes to the same few fields of many packed states, one field at a time.
//
// No state waits for another, so their look-ups overlap, and all take the same branches.
#pragma once
#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "solver/level/packing.h"
#include "src/machine/lanes.h"

namespace interleave {

// One worker's.
class ColumnWriter {
public:
    static constexpr PartId unchanged = ~PartId{0};

    // The packer must outlive it.
    explicit ColumnWriter(Packer& packer) : packer_(&packer) {}

    // Of at most `most_lanes` states.
    void start(std::span<Word> states);
    // To be filled in with a part, or `unchanged`, for each state. A field may have one.
    [[nodiscard]] PartId* add_column(Field field);
    void finish();

    [[nodiscard]] std::size_t bytes() const { return buffers_.size() * sizeof(Buffer); }

private:
    using Buffer = std::array<PartId, most_lanes>;

    struct Column {
        Field field;  // above the leaves, any below the node whose numbers it holds
        PartId* ids;
    };

    void write_direct(Field field, const PartId* ids);
    void write_tree(const Packing::Tree& tree, std::span<Column> columns);
    // The columns are children of one node. The first gets that node's new numbers.
    void write_node(const Packing::Tree& tree, unsigned height, std::span<const Column> columns);

    Packer* packer_;
    std::span<Word> states_;
    std::vector<Column> columns_;
    std::vector<std::unique_ptr<Buffer>> buffers_;
    std::array<TreeNode, most_lanes> nodes_{};
    std::array<std::uint64_t, most_lanes> hashes_{};
};

}  // namespace interleave
