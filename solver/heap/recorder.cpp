#include "solver/heap/recorder.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "solver/heap/move_facts.h"
#include "src/runtime/expander.h"
#include "src/runtime/unpack.h"

namespace interleave::heap {

void Recorder::load(runtime::StateView state) {
    unpack(mover_.step().common, mover_.tools().live, state, world_);
    translator_.to_graph(world_, *graph_);
    has_world_ = false;
}

runtime::State Recorder::pack() {
    need_world();
    runtime::State state;
    mover_.tools().packer.pack(world_, state);
    return state;
}

void Recorder::need_world() {
    if (!has_world_) translator_.to_world(*graph_, world_);
    has_world_ = true;
}

bool Recorder::record(NodeId thread) {
    need_world();
    log_.is_used.assign(world_.objects.size(), 0);
    log_.order.clear();
    described_ = 0;
    is_local_ = true;
    key_.clear();
    effects_.assign(2, 0);
    names_->begin_thread(thread);
    describe(thread);

    const int place = static_cast<int>(thread);
    runtime::Standing standing = standing_at_first(world_, world_.threads[place]);
    mover_.begin(world_, place);
    for (bool is_first = true;; is_first = false) {
        mover_.log_uses(&log_);
        const bool has_move = mover_.next(successor_);
        const runtime::World& moved = mover_.world();
        // What a thread leaves open is merged with what others have left.
        if (has_move && moved.threads[place].is_gone()) {
            for (const runtime::Touch& touch : moved.threads[place].footprint) moved.objects.note(touch.object);
        }
        mover_.log_uses(nullptr);
        describe_used_objects();
        if (!has_move) break;
        note_move(standing, mover_.step());
        add_move(thread, is_first);
    }
    key_.push_back(end_of_key);
    effects_[0] = word_of(standing);
    return is_local_;
}

void Recorder::describe(NodeId node) {
    names_->describe(node, [&](std::uint32_t word) {
        key_.push_back(word);
        return true;
    });
}

void Recorder::describe_used_objects() {
    if (mover_.tools().has_seen_everything) describe_everything();
    for (; is_local_ && described_ < log_.order.size(); ++described_) {
        const NodeId node = object_nodes + log_.order[described_];
        const std::uint32_t name = graph_->nodes[node].local_name;
        if (name == 0) throw std::logic_error("a step used an object that nothing led it to");
        key_.push_back(name);
        describe(node);
    }
}

void Recorder::describe_everything() {
    if (!std::exchange(is_local_, false)) return;
    for (NodeId node = 0; node < graph_->node_end; ++node) {
        if (node >= graph_->thread_count && node < constants_node) continue;
        names_->name(node);
        describe(node);
    }
}

void Recorder::add_move(NodeId thread, bool is_first) {
    const runtime::Step& step = mover_.step();
    const runtime::World& moved = mover_.world();
    const runtime::Thread& before = world_.threads[static_cast<int>(thread)];
    // These are near the machine's limits, where the rest of the state matters.
    if (moved.objects.size() > runtime::limit::objects) mover_.pack(successor_);
    if (moved.objects.size() > runtime::limit::objects / 2 || moved.threads.size() > runtime::limit::threads / 2)
        describe_everything();

    const bool continues = successor_.result == runtime::Result::continues;
    const bool has_had_company = moved.has_had_company && step.common.settings.is_tuned;
    const std::size_t move = effects_.size();
    ++effects_[1];
    effects_.resize(move + effect::changes);
    write_facts(successor_, facts_);
    effects_[move + effect::facts] = contents_->insert(facts_);
    effects_[move + effect::flags] =
        (continues ? effect::continues : 0) | (is_first && is_opening_move(step) ? effect::is_opening : 0) |
        (is_only_move(step, before) ? effect::is_only : 0) | (has_had_company ? effect::has_had_company : 0);
    if (continues) {
        add_changes(thread, move);
        add_marks(move);
    }
    effects_[move + effect::size] = static_cast<std::uint32_t>(effects_.size() - move);
}

void Recorder::add_changes(NodeId thread, std::size_t move) {
    const runtime::World& moved = mover_.world();
    new_objects_.clear();
    new_names_.assign(moved.objects.size() - world_.objects.size(), 0);
    for (NodeId node = 0; node < static_cast<NodeId>(moved.threads.size()); ++node) {
        if (node == thread || node >= graph_->thread_count || !is_local_) add_change(node, move);
    }
    if (is_local_) {
        for (const std::uint32_t object : log_.order) {
            if (has_changed(object)) add_change(object_nodes + object, move);
        }
    } else {
        for (std::uint32_t object = 0; object < world_.objects.size(); ++object) {
            if (has_changed(object)) add_change(object_nodes + object, move);
        }
    }
    for (std::size_t done = 0; done < new_objects_.size();) add_change(new_objects_[done++], move);
    effects_[move + effect::new_threads] = moved.threads.size() - graph_->thread_count;
    effects_[move + effect::new_objects] = static_cast<std::uint32_t>(new_objects_.size());
}

// One that a long step has collected is garbage, so it may stay as it was.
bool Recorder::has_changed(std::uint32_t object) const {
    const runtime::World& moved = mover_.world();
    const runtime::Object& now = moved.objects[object];
    const runtime::Object& then = world_.objects[object];
    return now.type != image::ClassId::none &&
           (now.type != then.type || now.flags != then.flags || now.hash != then.hash ||
            !std::ranges::equal(moved.slots_of(object), world_.slots_of(object)));
}

void Recorder::add_change(NodeId node, std::size_t move) {
    effects_.push_back(name_of(node));
    effects_.push_back(translator_.content_of(mover_.world(), node));
    for (const NodeId link : translator_.links()) effects_.push_back(name_of(link));
    ++effects_[move + effect::change_count];
    effects_[move + effect::link_count] += static_cast<std::uint32_t>(translator_.links().size());
}

std::uint32_t Recorder::name_of(NodeId node) {
    if (node >= graph_->thread_count && node < object_nodes) return effect::new_thread + (node - graph_->thread_count);
    if (node < graph_->node_end) {
        const std::uint32_t name = graph_->nodes[node].local_name;
        if (name == 0) throw std::logic_error("a step named an object that nothing led it to");
        return name;
    }
    std::uint32_t& name = new_names_[node - graph_->node_end];
    if (name == 0) {
        name = effect::new_object + static_cast<std::uint32_t>(new_objects_.size());
        new_objects_.push_back(node);
    }
    return name;
}

void Recorder::add_marks(std::size_t move) {
    translator_.list_marks(mover_.world(), marks_);
    const std::vector<Mark>& before = graph_->marks;
    const std::vector<std::uint32_t>& described = names_->marks();
    for (std::uint32_t place = 0; place < before.size(); ++place) {
        const auto kept = std::ranges::lower_bound(marks_, before[place]);
        if (kept != marks_.end() && *kept == before[place]) {
            marks_.erase(kept);
            continue;
        }
        const auto known = std::ranges::find(described, place);
        if (known == described.end()) throw std::logic_error("a step changed a mark that it did not look at");
        effects_.push_back(static_cast<std::uint32_t>(known - described.begin()));
        ++effects_[move + effect::dropped_marks];
    }
    for (const Mark& mark : marks_) {
        if (mark.object >= graph_->node_end && new_names_[mark.object - graph_->node_end] == 0) continue;
        effects_.insert(effects_.end(), {name_of(mark.object), mark.tag, name_of(mark.thread)});
        ++effects_[move + effect::added_marks];
    }
}

}  // namespace interleave::heap
