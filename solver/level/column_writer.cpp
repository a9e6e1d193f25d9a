#include "solver/level/column_writer.h"

#include <algorithm>

namespace interleave {

void ColumnWriter::start(std::span<Word> states) {
    states_ = states;
    columns_.clear();
}

PartId* ColumnWriter::add_column(Field field) {
    if (columns_.size() == buffers_.size()) buffers_.push_back(std::make_unique<Buffer>());
    return columns_.emplace_back(Column{field, buffers_[columns_.size()]->data()}).ids;
}

void ColumnWriter::finish() {
    std::ranges::sort(columns_, {}, &Column::field);
    for (auto first = columns_.begin(), end = first; first != columns_.end(); first = end) {
        if (packer_->is_direct(first->field)) {
            write_direct(first->field, first->ids);
            ++end;
            continue;
        }
        const Packing::Tree& tree = packer_->tree_of(first->field);
        while (end != columns_.end() && end->field < tree.end_field) ++end;
        write_tree(tree, {first, end});
    }
}

void ColumnWriter::write_direct(Field field, const PartId* ids) {
    const std::span<Word> states = states_;
    PartId bits = 0;
    for (std::size_t index = 0; index < states.size(); ++index) bits |= ids[index] != unchanged ? ids[index] : 0;
    const Word mask = packer_->mask_to_hold(field, bits);
    const bool is_fast = packer_->is_fast();
    for (std::size_t index = 0; index < states.size(); ++index) {
        const Word written = mask & -static_cast<Word>(ids[index] != unchanged);
        states[index] = (states[index] & ~written) | scatter_bits(ids[index], written, is_fast);
    }
}

void ColumnWriter::write_tree(const Packing::Tree& tree, std::span<Column> columns) {
    for (unsigned height = 0; height <= tree.height; ++height) {
        std::size_t nodes = 0;
        for (std::size_t first = 0, end = 0; first < columns.size(); first = end) {
            const Field end_field = tree.end_of_node(columns[first].field, height);
            while (end < columns.size() && columns[end].field < end_field) ++end;
            write_node(tree, height, columns.subspan(first, end - first));
            columns[nodes++] = columns[first];
        }
        columns = columns.first(nodes);
    }
    write_direct(tree.root, columns.front().ids);
}

void ColumnWriter::write_node(const Packing::Tree& tree, unsigned height, std::span<const Column> columns) {
    TreeNodes& stored = *tree.nodes[height];
    const NodeShape& shape = stored.shape();
    PartId* const results = columns.front().ids;

    std::array<PartId, most_lanes> common;  // NOLINT(*-member-init): filled before it is read
    std::array<Lane, most_lanes> list;      // NOLINT(*-member-init)
    const std::size_t state_count = states_.size();
    std::copy_n(results, state_count, common.begin());
    for (const Column& column : columns.subspan(1)) {
        for (std::size_t index = 0; index < state_count; ++index) common[index] &= column.ids[index];
    }
    std::size_t count = 0;
    for (std::size_t index = 0; index < state_count; ++index) {
        list[count] = static_cast<Lane>(index);
        count += common[index] != unchanged ? 1 : 0;
    }
    const Lanes changed(list.data(), count);

    const Field field = columns.front().field;
    for (const Lane index : changed)
        stored.copy(packer_->node_above(states_[index], tree, field, height), nodes_[index]);
    for (const Column& column : columns) {
        const unsigned place = tree.place_of(column.field, height);
        for (const Lane index : changed) {
            if (column.ids[index] != unchanged) shape.set(nodes_[index], place, column.ids[index]);
        }
    }
    for (const Lane index : changed) {
        shape.shrink(nodes_[index]);
        hashes_[index] = TreeNodes::hash_of(nodes_[index]);
        stored.prefetch(hashes_[index]);
    }
    for (const Lane index : changed) results[index] = stored.id_of(nodes_[index], hashes_[index]);
}

}  // namespace interleave
