#include "src/machine/hoists.h"

#include <algorithm>

namespace interleave {
namespace {

void append_kept(ThreadState& thread, Location location, Value value) {
    thread.kept.insert(std::ranges::upper_bound(thread.kept, location, {}, &KeptValue::location), {location, value});
}

}  // namespace

int loop_at_test(const Code& code, const ThreadState& thread) {
    return thread.pc >= 0 && code.instructions[thread.pc].op == Op::statement ? code.statement_at(thread.pc).loop : -1;
}

bool has_hoisted(const ThreadState& thread, int global) {
    return std::ranges::find(thread.hoists, global, &Hoist::global) != thread.hoists.end();
}

void hoist(ThreadState& thread, Hoist hoist) {
    thread.hoists.insert(std::ranges::lower_bound(thread.hoists, hoist), hoist);
}

void leave_loops(const Code& code, ThreadState& thread) {
    const auto is_left = [&](const Hoist& hoist) {
        const Range loop = code.loops[hoist.loop].instructions;
        return !loop.contains(thread.pc) &&
               std::ranges::none_of(thread.frames, [&](const CallFrame& frame) { return loop.contains(frame.call); });
    };
    if (std::erase_if(thread.hoists, is_left) == 0) return;
    std::erase_if(thread.kept, [&](const KeptValue& kept) {
        return !has_hoisted(thread, code.layout.element_at(kept.location).global);
    });
}

std::span<const KeptValue> kept_values(const ThreadState& thread, Location location) {
    return std::ranges::equal_range(thread.kept, location, {}, &KeptValue::location);
}

void keep(const Layout& layout, ThreadState& thread, Address address, std::int32_t value) {
    if (has_hoisted(thread, layout.element_at(address).global))
        append_kept(thread, Layout::location_of(address), value);
}

void keep(const Layout& layout, ThreadState& thread, ObjectId id, const ObjectState& collection) {
    if (!has_hoisted(thread, layout.objects()[id].element.global)) return;
    const Location location = layout.location_of(id);
    append_kept(thread, location, collection.count);
    append_kept(thread, location, collection.busy ? 1 : 0);
    for (const Value item : collection.items) append_kept(thread, location, item);
}

void restore_collection(std::span<const KeptValue> kept, ObjectState& collection) {
    collection.count = static_cast<int>(kept[0].value);
    collection.busy = kept[1].value != 0;
    collection.items.clear();
    for (const KeptValue& item : kept.subspan(2)) collection.items.push_back(item.value);
}

}  // namespace interleave
