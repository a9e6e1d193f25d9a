// What each operation on a queue or a stack does.
//
// `count` is the number of items, which `items` alone would not tell for an empty struct.
#include "src/machine/operation.h"

namespace interleave {
namespace {

// The slots of an item, from operand `first` on.
std::span<Value> item_slots(Operation& operation, int first) {
    Step& step = operation.step();
    return std::span(step.own().stack)
        .subspan(step.own().base() + step.instruction().slot + first, operation.info().item_scalars);
}

void add_item(Operation& operation) {
    const int capacity = operation.step().machine().rules().capacity;
    if (operation.object().count >= capacity) {
        operation.stop(MoveResult::cut, [&] { return "is at its capacity of " + std::to_string(capacity); });
        return;
    }
    const std::span<const Value> item = item_slots(operation, 1);
    ObjectState& collection = operation.change();
    collection.items.insert(collection.items.end(), item.begin(), item.end());
    ++collection.count;
    collection.busy = false;
}

void fetch_item(Operation& operation, std::span<Value> result) {
    const std::vector<Value>& items = operation.object().items;
    const std::ptrdiff_t place =
        operation.info().kind == ObjectKind::stack ? std::ssize(items) - std::ssize(result) : 0;
    std::copy_n(items.begin() + place, result.size(), result.begin());
    if (operation.builtin() == Builtin::collection_peek) return;
    ObjectState& collection = operation.change();
    collection.items.erase(collection.items.begin() + place, collection.items.begin() + place + std::ssize(result));
    --collection.count;
    collection.busy = false;
}

// The item is pushed, and is zero if there was none.
void try_dequeue(Operation& operation) {
    const Instruction& call = operation.step().instruction();
    const std::span<Value> item = item_slots(operation, call.height - call.slot);
    const bool has_item = operation.object().count > 0;
    if (has_item) {
        fetch_item(operation, item);
    } else {
        std::ranges::fill(item, 0);
    }
    operation.answer(has_item && !call.discards);
}

}  // namespace

void operate_on_collection(Operation& operation) {
    const Builtin builtin = operation.builtin();
    const bool adds = builtin == Builtin::collection_add || builtin == Builtin::concurrent_enqueue;
    const bool begins =
        (builtin == Builtin::collection_add || builtin == Builtin::collection_take) && !operation.is_second_step();
    if (builtin == Builtin::collection_count) {
        operation.give(operation.object().count);
    } else if (builtin == Builtin::concurrent_try_dequeue) {
        try_dequeue(operation);
    } else if (operation.object().busy && (begins || builtin == Builtin::collection_peek)) {
        operation.stop(MoveResult::unsafe_call, [] { return "is in the middle of another thread's operation"; });
    } else if (!adds && operation.object().count == 0) {
        operation.throw_since("is empty");
    } else if (begins) {
        operation.change().busy = true;
    } else if (adds) {
        add_item(operation);
    } else {
        fetch_item(operation, item_slots(operation, 0));
    }
}

}  // namespace interleave
