#include "src/runtime/packer.h"

#include <algorithm>

#include "src/runtime/encoding.h"

namespace interleave::runtime {
namespace {

std::uint64_t stirred(std::uint64_t hash, std::uint64_t part) {
    hash = (hash ^ part) * 0x9E37'79B9'7F4A'7C15;
    return hash ^ (hash >> 29);
}

}  // namespace

void Packer::pack(const World& world, State& state) {
    world_ = &world;
    wire_.clear();
    numbers_.assign(world.objects.size(), 0);
    found_.assign(Value::first_object, 0);
    written_ = Value::first_object;
    for (std::uint32_t index = 0; index < common_->static_classes.size(); ++index)
        renumbered({0, Value::first_object + index});

    const std::vector<History>& histories = world.histories.list;
    histories_.clear();
    by_location_.resize(histories.size());
    for (int history = 0; history < world.histories.size(); ++history) by_location_[history] = history;
    std::ranges::sort(by_location_, {}, [&](int history) { return histories[history].location; });

    places_.assign(world.threads.size(), -1);
    order_.clear();
    ranked_.clear();
    put(std::ranges::count_if(world.threads, [](const Thread& thread) { return !thread.is_gone(); }));
    put_new_objects();
    for (int index = 0; index < world.threads.size(); ++index) {
        const Thread& thread = world.threads[index];
        if (thread.is_gone()) continue;
        if (thread.entry >= 0 || common_->settings.keeps_order) {
            put_thread(index);
        } else {
            ranked_.push_back({.thread = index});
        }
    }
    if (ranked_.size() > 1) rank_threads();
    for (const Ranked& ranked : ranked_) put_thread(ranked.thread);

    put_holds();
    put_footprints();
    put_histories();
    wire_.copy_to(state);
}

// By what they hold, and never by an old number. Those that look alike stay in their old order, which is safe: at
// worst one state has two forms.
void Packer::rank_threads() {
    for (Ranked& ranked : ranked_) {
        for (const Frame& frame : world_->threads[ranked.thread].frames)
            ranked.outline = stirred(ranked.outline, index_of(frame.function) * 0x1'0001 + frame.pc);
    }
    for (Ranked& ranked : ranked_) {
        if (std::ranges::count(ranked_, ranked.outline, &Ranked::outline) > 1)
            ranked.detail = detail_of(world_->threads[ranked.thread]);
    }
    std::ranges::sort(ranked_);
}

std::uint64_t Packer::detail_of(const Thread& thread) {
    constexpr int depth = 6;
    constexpr int most_objects = 48;
    detail_left_ = most_objects;
    std::uint64_t hash = stirred(thread.waiting.ahead, index_of(thread.waiting.stage));
    hash = stirred(hash, detail_of(thread.handle, 1));
    walk_stack(
        *common_, *live_, thread, [](const Frame&, std::uint32_t) {},
        [&](Value value) { hash = stirred(hash, detail_of(value, depth)); });
    for (const HeldValue& held : thread.cache) hash = stirred(hash, detail_of(held.value, 1));
    const Histories& histories = world_->histories;
    for (const int history : histories_) hash = stirred(hash, histories.time_in(thread.view, history));
    return stirred(hash, thread.hoists.size() + 8 * thread.kept.size());
}

std::uint64_t Packer::detail_of(Value value, int depth) {
    if (value.base == Value::text) return (*texts_)[value].hash;
    if (!value.is_object()) return stirred(value.base, value.bits);
    if (numbers_[value.base] != 0) return stirred(numbers_[value.base], value.bits);
    std::uint64_t hash = stirred(~index_of(world_->objects[value.base].type), value.bits);
    if (depth == 0 || detail_left_ <= 0) return hash;
    --detail_left_;
    for (const Value slot : world_->slots_of(value.base)) hash = stirred(hash, detail_of(slot, depth - 1));
    return hash;
}

void Packer::put_thread(int index) {
    const Thread& thread = world_->threads[index];
    places_[index] = static_cast<int>(order_.size());
    order_.push_back(index);
    const auto ordered_kept = [&]() -> const std::vector<HeldValue>& {
        kept_ = thread.kept;
        for (HeldValue& held : kept_) held.location.object = renumbered(held.location.address()).base;
        std::ranges::sort(kept_, {}, &HeldValue::location);
        for (HeldValue& held : kept_) held.location.object = found_[held.location.object];
        return kept_;
    };
    write_thread(*common_, *live_, thread, thread.waiting, wire_, [&](Value value) { put(value); }, ordered_kept);
    put_new_objects();
}

// Each batch ends with a 0, as old writes may find objects that no value before them names.
void Packer::put_new_objects() {
    const std::size_t last_static = Value::first_object + common_->static_classes.size();
    for (; written_ < found_.size(); ++written_) {
        const std::uint32_t number = found_[written_];
        const Object& object = world_->objects[number];
        write_object(*common_, *world_, object, written_ < last_static, wire_, [&](Value value) { put(value); });
        if (object.is(Object::has_history)) find_old_values(number);
    }
    put(0);
}

void Packer::find_old_values(std::uint32_t object) {
    const Histories& histories = world_->histories;
    const auto object_of = [&](int history) { return histories.list[history].location.object; };
    for (const int history : std::ranges::equal_range(by_location_, object, {}, object_of)) {
        histories_.push_back(history);
        for (const Write& write : histories.writes_of(history)) renumbered(write.value);
    }
}

void Packer::put_holds() {
    holds_.clear();
    for (const Hold& hold : world_->holds) {
        if (!is_found(hold.gate)) continue;
        const bool is_owned = world_->is_owned(hold);
        holds_.push_back({renumbered(hold.gate), hold.kind, is_owned ? places_[hold.owner] : Hold::nobody,
                          is_owned ? hold.levels : 1});
    }
    std::ranges::sort(holds_, {}, [](const Hold& hold) { return std::pair(hold.gate, hold.kind); });
    put(holds_.size());
    for (const Hold& hold : holds_) {
        wire_.put(hold.gate);
        put(hold.owner + 1);
        put(hold.levels << 2 | index_of(hold.kind));
    }
}

void Packer::put_footprints() {
    if (!common_->settings.is_tuned) return;
    put(world_->has_had_company && !order_.empty() ? 1 : 0);
    for (const int thread : order_) {
        if (order_.size() > 1) add_touches(world_->threads[thread].footprint);
        put_touches();
    }
    for (const Thread& thread : world_->threads) {
        if (thread.is_gone() && !order_.empty()) add_touches(thread.footprint);
    }
    if (!order_.empty()) add_touches(world_->left_open);
    put_touches();
}

void Packer::add_touches(std::span<const Touch> touches) {
    for (Touch touch : touches) {
        touch.object = numbers_[touch.object];
        if (touch.object != 0) touches_.push_back(touch);
    }
}

void Packer::put_touches() {
    merge_touches(touches_);
    for (const Touch& touch : touches_) {
        put(touch.object);
        put(touch.slot << 1 | (touch.writes ? 1 : 0));
        put(touch.completion);
    }
    put(0);
    touches_.clear();
}

void Packer::put_histories() {
    if (common_->settings.rules.memory != MemoryModel::relaxed) return;
    const Histories& histories = world_->histories;
    columns_.clear();
    for (const int history : histories_) {
        if (histories.newest(history) > 0) columns_.push_back(history);
    }
    std::erase_if(histories_, [&](int history) {
        const Write& oldest = histories.writes_of(history).front();
        return histories.newest(history) == 0 && !says_anything(oldest.carried) && !says_anything(oldest.published);
    });
    put(histories_.size());
    if (histories_.empty()) return;
    for (const int history : histories_) {
        const Location location = histories.list[history].location;
        put(location.address());
        put(index_of(histories.newest(history)) << 2 | index_of(location.part));
    }
    for (const int history : histories_) {
        for (const Write& write : histories.writes_of(history)) {
            put((write.is_gap ? 2 : 0) | (write.seals_next ? 1 : 0));
            if (write.is_gap) continue;
            put(write.value);
            put(write.carried);
            put(write.published);
        }
    }
    put(histories.all_fences);
    for (const int index : order_) {
        const Thread& thread = world_->threads[index];
        for (const View view : {thread.view, thread.last_fence, thread.next_fence}) put(view);
    }
    carriers_.clear();
    for (const Carrier& carrier : histories.carriers) {
        if (is_found(carrier.gate) && says_anything(carrier.view))
            carriers_.push_back({renumbered(carrier.gate), carrier.view});
    }
    std::ranges::sort(carriers_, {}, &Carrier::gate);
    put(carriers_.size());
    for (const Carrier& carrier : carriers_) {
        wire_.put(carrier.gate);
        put(carrier.view);
    }
}

bool Packer::says_anything(View view) const {
    return view != View::empty &&
           std::ranges::any_of(columns_, [&](int history) { return world_->histories.time_in(view, history) != 0; });
}

void Packer::put(View view) {
    const bool has_times = says_anything(view);
    put(has_times ? 1 : 0);
    if (!has_times) return;
    for (const int history : columns_) put(world_->histories.time_in(view, history));
}

}  // namespace interleave::runtime
