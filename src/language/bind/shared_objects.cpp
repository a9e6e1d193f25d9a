// Reads how GLOBAL creates its shared objects.
#include "src/language/bind/shared_objects.h"

#include <algorithm>
#include <array>
#include <limits>

#include "src/language/bind/creation.h"
#include "src/language/bind/evaluate.h"
#include "src/language/bind/expressions.h"
#include "src/language/catalog.h"

namespace interleave::language {
namespace {

using ConstructorValues = std::array<Value, 2>;

constexpr Value most_participants = 32'767;  // as in .NET

std::size_t most_arguments(ObjectKind object) {
    const auto& operands = facts_of(object).constructor;
    return std::ranges::count_if(operands, [](Operand operand) { return operand != Operand::none; });
}

void check_counts(const Typing& typing, ObjectKind object, const ConstructorValues& values, Span span) {
    if (values[0] < 0) typing.refuse(span, "a count can't be negative");
    if (object == ObjectKind::semaphore && (values[1] < 1 || values[0] > values[1])) {
        typing.refuse(span, "a semaphore's maximum must be at least 1, and at least its first count");
    }
    if (object == ObjectKind::barrier && values[0] == 0) {
        typing.refuse(span, "a barrier needs its number of participants, as in `new Barrier(2)`");
    }
    if (object == ObjectKind::barrier && values[0] > most_participants) {
        typing.refuse(
            span, past_limit("this barrier's number of participants", most_participants) + ", above which .NET throws");
    }
}

const std::vector<Node>& arguments_of(const Context& in, const Type& type, const Node& creation) {
    const Typing& typing = in.typing;
    if (!creation.is(NodeKind::new_object)) {
        static_cast<void>(bind_value_as(in, creation, type));
        refuse_second_name(typing, creation.span);
    }
    if (const auto created = created_type(in, creation); created && *created != type) {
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
ConstructorValues constructor_values(const Context& in, const Type& type, const Node* creation,
                                     const Node& declarator) {
    ConstructorValues values{0, type.object() == ObjectKind::semaphore ? std::numeric_limits<std::int32_t>::max() : 0};
    if (creation != nullptr) {
        const std::vector<Node>& arguments = arguments_of(in, type, *creation);
        for (std::size_t i = 0; i < arguments.size(); ++i) {
            const bool is_flag = facts_of(type.object()).constructor.at(i) == Operand::boolean;
            const Expr argument = bind_value_as(in, arguments[i], is_flag ? bool_type : int_type);
            values.at(i) = first_value(in.program, argument, declarator.span.begin).front();
        }
    }
    check_counts(in.typing, type.object(), values, creation != nullptr ? creation->span : declarator.span);
    // A collection's argument only reserves room.
    return facts_of(type.object()).is_collection ? ConstructorValues{} : values;
}

}  // namespace

void create_objects(const Context& in, const Type& declared, const Node& declarator, Global& global) {
    const auto create = [&](const Node* creation) {
        const ConstructorValues values = constructor_values(in, declared.element(), creation, declarator);
        global.initial.insert(global.initial.end(), values.begin(), values.end());
    };
    global.type = declared;
    if (!declared.is_array()) {
        create(declarator.children.empty() ? nullptr : declarator.children.data());
        return;
    }
    const ArrayShape shape = array_shape(in, declared, declarator);
    global.type = in.globals.types().array_of(declared.element(), shape.length);
    for (int i = 0; i < shape.length; ++i) create(shape.items.empty() ? nullptr : &shape.items[i]);
}

void refuse_second_name(const Typing& typing, Span value) {
    typing.refuse(value, "each object in `GLOBAL:` is made by its own `new`; a local can be a second name for one");
}

}  // namespace interleave::language
