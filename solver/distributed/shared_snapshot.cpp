// Saves a rank's share of a search in the middle of a layer, and takes shares back on any number of ranks.
#include <algorithm>

#include "solver/distributed/flat.h"
#include "solver/distributed/shared_breadth_first.h"

namespace interleave {
namespace {

void write_blocks(WordWriter& writer, std::span<const Block> blocks) {
    writer.put(blocks.size());
    for (const Block& block : blocks) writer.put_list(block.words());
}

}  // namespace

SharedBreadthFirst::Summary SharedBreadthFirst::summary() {
    Parcel own;
    push_record(own, own_report());
    Summary summary{.cost = layer_.cost};
    for (Parcel& parcel : team_->gather(own)) summary.merged.merge(pop_record<Report>(parcel));
    return summary;
}

void SharedBreadthFirst::write_share(WordWriter& writer) const {
    writer.put(visited_.size());
    visited_.for_each([&](Word state) { writer.put(state); });

    write_blocks(writer, std::span(layer_.blocks).subspan(blocks_done_));
    write_blocks(writer, next_);
    writer.put(distant_.size());
    for (const auto& [cost, blocks] : distant_) {
        writer.put(cost);
        write_blocks(writer, blocks);
    }
    if (keep_ != KeepLayers::always) return;
    writer.put(passed_.size() + 1);
    for (const Layer& layer : passed_) {
        writer.put(layer.cost);
        write_blocks(writer, layer.blocks);
    }
    writer.put(layer_.cost);
    write_blocks(writer, std::span(layer_.blocks).first(blocks_done_));
}

// Rank 0 carries the counts that belong to no rank in particular.
void SharedBreadthFirst::restore_summary(const Summary& summary) {
    merged_ = summary.merged;
    layer_.cost = summary.cost;
    keeps_layers_ = keep_ == KeepLayers::always;
    take_findings(merged_);
    if (team_->rank() == 0) {
        transitions_ = merged_.now.transitions;
        result_.states = merged_.at_layer_start.states;
        result_.transitions = merged_.at_layer_start.transitions;
    }
    const std::uint64_t share = merged_.now.states / team_->size();
    visited_.reserve(share + (share / 16), merged_.widest);
}

void SharedBreadthFirst::read_blocks(WordReader& reader, std::vector<Block>& blocks) {
    std::vector<Word> own;
    for (std::uint64_t left = reader.get(); left > 0; --left) {
        for (const Word state : reader.get_list()) {
            if (team_->owner(state) == team_->rank()) own.push_back(state);
        }
        hand_over(own, blocks, left == 1);
    }
}

void SharedBreadthFirst::read_share(WordReader& reader) {
    constexpr std::uint64_t states_at_once = 1 << 14;
    std::vector<Word> fresh;
    for (std::uint64_t left = reader.get(); left > 0; left -= std::min(left, states_at_once)) {
        std::vector<Word> states = reader.get(std::min(left, states_at_once));
        std::erase_if(states, [&](Word state) { return team_->owner(state) != team_->rank(); });
        visited_.insert(states, fresh, false);
        fresh.clear();
    }

    read_blocks(reader, layer_.blocks);
    read_blocks(reader, next_);
    for (std::uint64_t left = reader.get(); left > 0; --left) read_blocks(reader, distant_[reader.get()]);
    if (keep_ != KeepLayers::always) return;
    passed_.resize(reader.get());
    for (Layer& layer : passed_) {
        layer.cost = reader.get();
        read_blocks(reader, layer.blocks);
    }
}

}  // namespace interleave
