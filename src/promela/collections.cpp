// Translates operations on queues and stacks into uses of the prelude.
#include "src/promela/collections.h"

#include <utility>

#include "src/promela/expressions.h"
#include "src/promela/objects.h"
#include "src/promela/places.h"

namespace interleave::promela {
namespace {

void add_item(Process& process, const Expr& expr) {
    std::vector<Terms> operands = values_of(process, expr.operands);
    const Type& type = expr.operands[0].type;
    const std::string object = object_at(process, type, process.out.pinned(operands[0][0]));
    std::string finish = about("make_room(@)", object);
    for (std::size_t i = 0; i < operands[1].size(); ++i) {
        const Term& part = operands[1][i];
        finish += join({"; ", object, ".", process.shared.pool_of(type).items[i].name, "[", object,
                        ".count - 1] = ", part.is_shared ? process.out.pinned(part).text : part.text});
    }
    if (expr.builtin == Builtin::collection_add) operate(process, about("begin_call(@)", object));
    operate(process, finish);
}

void take_item(Process& process, const Expr& expr, const std::string& object, const Terms& item) {
    const Type& type = expr.operands[0].type;
    const bool is_stack = type.object() == ObjectKind::stack;
    const bool peeks = expr.builtin == Builtin::collection_peek;
    if (!peeks) process.out.emit(object + ".count--");
    for (std::size_t i = 0; i < item.size(); ++i) {
        const std::string cells = join({object, ".", process.shared.pool_of(type).items[i].name});
        process.out.emit(peeks ? join({item[i].text, " = ", cells, "[", is_stack ? object + ".count - 1" : "0", "]"})
                               : join({is_stack ? "take_newest(" : "take_oldest(", cells, ", ", object, ".count, ",
                                       item[i].text, ")"}));
    }
    process.out.note_write();
}

Term try_dequeue(Process& process, const Expr& expr) {
    const std::string object =
        object_at(process, expr.operands[0].type, process.out.pinned(scalar_of(process, expr.operands[0])));
    const Place target = place_of(process, expr.operands[1], true);
    const Terms item = temporaries_for(process, expr.operands[1].type);
    Term found = process.out.temporary();
    process.out.let_others_run();
    process.out.atomically([&] {
        process.out.emit(join({found.text, " = (", object, ".count > 0)"}));
        Script take = process.out.capture([&] { take_item(process, expr, object, item); });
        process.out.script().if_else(found.text, std::move(take), process.out.capture([&] {
            for (const Term& part : item) process.out.emit(part.text + " = 0");
        }));
    });
    store(process, target, item);
    return found;
}

}  // namespace

Terms on_collection(Process& process, const Expr& expr) {
    if (expr.builtin == Builtin::concurrent_try_dequeue) return {try_dequeue(process, expr)};
    if (expr.builtin == Builtin::collection_add || expr.builtin == Builtin::concurrent_enqueue) {
        add_item(process, expr);
        return {};
    }
    const Type& type = expr.operands[0].type;
    if (expr.builtin == Builtin::collection_count) {
        return load(process, {.cells = {object_at(process, type, scalar_of(process, expr.operands[0])) + ".count"},
                              .is_shared = true});
    }
    const std::string object = object_at(process, type, process.out.pinned(scalar_of(process, expr.operands[0])));
    const std::string has_item = about("throws_unless(@.count > 0)", object);
    const bool takes_two_steps = expr.builtin == Builtin::collection_take;
    if (takes_two_steps) operate(process, about("begin_call(@); ", object) + has_item);
    Terms item = temporaries_for(process, expr.type);
    process.out.let_others_run();
    process.out.atomically([&] {
        if (expr.builtin == Builtin::collection_peek) process.out.emit(about("unsafe_unless(!@.busy)", object));
        process.out.emit(takes_two_steps ? object + ".busy = false" : has_item);
        take_item(process, expr, object, item);
    });
    return item;
}

}  // namespace interleave::promela
