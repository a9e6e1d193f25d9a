// Reads how GLOBAL creates its shared objects.
#include "src/language/check/shared_objects.h"

#include <array>
#include <limits>

#include "src/language/catalog.h"
#include "src/language/check/evaluate.h"

namespace interleave::language {
namespace {

using ConstructorValues = std::array<Value, 2>;

std::size_t most_arguments(ObjectKind object) {
    if (object == ObjectKind::semaphore) return 2;
    const bool takes_none = object == ObjectKind::monitor || object == ObjectKind::reader_writer_lock ||
                            object == ObjectKind::concurrent_queue;
    return takes_none ? 0 : 1;
}

void check_counts(const Typing& typing, ObjectKind object, const ConstructorValues& values, Span span) {
    if (values[0] < 0) typing.refuse(span, "a count can't be negative");
    if (object == ObjectKind::semaphore && (values[1] < 1 || values[0] > values[1])) {
        typing.refuse(span, "a semaphore's maximum must be at least 1, and at least its first count");
    }
    if (object == ObjectKind::barrier && values[0] == 0) {
        typing.refuse(span, "a barrier needs its number of participants, as in `new Barrier(2)`");
    }
}

const std::vector<Node>& arguments_of(ExpressionChecker& expressions, const Type& type, const Node& creation) {
    const Typing& typing = expressions.typing();
    if (!creation.is(NodeKind::new_object)) {
        static_cast<void>(expressions.value_as(creation, type));
        refuse_second_name(typing, creation.span);
    }
    if (const auto created = expressions.created_type(creation); created && *created != type) {
        typing.refuse(creation.span,
                      "expected " + typing.describe(type) + ", but this is " + typing.describe(*created));
    }
    if (creation[2].is_present()) typing.refuse(creation[2].span, "an object starts empty; let a thread fill it");
    if (creation[1].children.size() > most_arguments(type.object())) {
        typing.refuse(creation[1].span, "too many arguments; write " + in_ticks(entry_of(type.object()).signature));
    }
    return creation[1].children;
}

// `creation` is null for an object that is declared without `new`.
ConstructorValues constructor_values(ExpressionChecker& expressions, const Type& type, const Node* creation,
                                     const Node& declarator) {
    ConstructorValues values{0, type.object() == ObjectKind::semaphore ? std::numeric_limits<std::int32_t>::max() : 0};
    const bool is_event =
        type.object() == ObjectKind::manual_reset_event || type.object() == ObjectKind::auto_reset_event;
    if (creation != nullptr) {
        const std::vector<Node>& arguments = arguments_of(expressions, type, *creation);
        for (std::size_t i = 0; i < arguments.size(); ++i) {
            const Expr argument = expressions.value_as(arguments[i], is_event ? bool_type : int_type);
            values.at(i) = first_value(expressions.program(), argument, declarator.span.begin).front();
        }
    }
    check_counts(expressions.typing(), type.object(), values, creation != nullptr ? creation->span : declarator.span);
    // A collection's argument only reserves room.
    return type.arguments().empty() ? values : ConstructorValues{};
}

}  // namespace

void create_objects(ExpressionChecker& expressions, const Type& declared, const Node& declarator, Global& global) {
    const auto create = [&](const Node* creation) {
        const ConstructorValues values = constructor_values(expressions, declared.element(), creation, declarator);
        global.initial.insert(global.initial.end(), values.begin(), values.end());
    };
    global.type = declared;
    if (!declared.is_array()) {
        create(declarator.children.empty() ? nullptr : declarator.children.data());
        return;
    }
    const ArrayShape shape = expressions.array_shape(declared, declarator);
    global.type = expressions.types().array_of(declared.element(), shape.length);
    for (int i = 0; i < shape.length; ++i) create(shape.items.empty() ? nullptr : &shape.items[i]);
}

void refuse_second_name(const Typing& typing, Span value) {
    typing.refuse(value, "each object in `GLOBAL:` is made by its own `new`; a local can be a second name for one");
}

}  // namespace interleave::language
