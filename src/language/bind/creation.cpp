// Binds first values: constants, new arrays and new structs.
#include "src/language/bind/creation.h"

#include <unordered_set>
#include <utility>

#include "src/language/bind/evaluate.h"
#include "src/language/bind/expressions.h"
#include "src/language/bind/names.h"
#include "src/language/bind/type_names.h"
#include "src/language/limits.h"

namespace interleave::language {
namespace {

bool makes_an_array(const Node& node) {
    return node.is(NodeKind::new_array) || node.is(NodeKind::list);
}

[[noreturn]] void refuse_new_object(const Typing& typing, Span span) {
    typing.refuse(span, "objects, and arrays of them, are made only in `GLOBAL:`, each by a declaration");
}

// For a variable that takes its type from the value.
Expr inferred_value(const Context& in, const Node& node) {
    Expr value = bind_value(in, node);
    if (!is_uint(value.type)) return value;
    in.globals.warnings().add(node.span, in.typing.quote(node.span) +
                                             " is a `uint` in C#, but no variable of a level can be one, so this one "
                                             "is a `long`; write `long` for `var`");
    return in.typing.implicitly(std::move(value), long_type);
}

Expr bind_new_array(const Context& in, const std::optional<Type>& declared, const Node& declarator) {
    const ArrayShape shape = array_shape(in, declared, declarator);
    Expr array{.kind = ExprKind::construct, .type = shape.element.value_or(Type{}), .span = declarator[0].span};
    for (const Node& item : shape.items) {
        array.slots.push_back(static_cast<int>(array.operands.size()));
        array.operands.push_back(shape.element ? bind_value_as(in, item, *shape.element) : inferred_value(in, item));
        const Expr& added = array.operands.back();
        if (array.type.is(TypeKind::none)) array.type = added.type;
        if (is_number(added.type) && is_number(array.type))
            array.type = common_number({.kind = ExprKind::local, .type = array.type}, added);
    }
    if (array.type.kind() == TypeKind::none) in.typing.refuse(array.span, "name the type of this array's elements");
    if (array.type.kind() == TypeKind::object) refuse_new_object(in.typing, array.span);
    for (Expr& item : array.operands) item = in.typing.implicitly(std::move(item), array.type);
    array.type = in.globals.types().array_of(array.type, shape.length);
    return array;
}

void bind_named_fields(const Context& in, const Node& list, Expr& made) {
    std::unordered_set<int> named;
    for (const Node& item : list.children) {
        if (!item.is(NodeKind::assignment) || item.word != "=" || !item[0].is(NodeKind::name)) {
            in.typing.refuse(item.span, "expected `field = value`");
        }
        const int index = member_index(in, made.type, item[0]);
        if (!named.insert(index).second) in.typing.refuse(item[0].span, in_ticks(item[0].word) + " is given twice");
        made.slots.push_back(index);
        made.operands.push_back(bind_value_as(in, item[1], in.program.structs[made.type.index()].fields[index].type));
    }
}

}  // namespace

std::optional<Expr> bind_first_value(const Context& in, const std::optional<Type>& declared, const Node& declarator) {
    const bool has_value = !declarator.children.empty();
    if (declared ? declared->is_array() : has_value && makes_an_array(declarator[0]))
        return bind_new_array(in, declared, declarator);
    if (has_value) return declared ? bind_value_as(in, declarator[0], *declared) : inferred_value(in, declarator[0]);
    if (!declared) in.typing.refuse(declarator.span, "`var` takes its type from a first value; give one");
    if (declared->kind() == TypeKind::object) refuse_new_object(in.typing, declarator.span);
    return std::nullopt;
}

Expr bind_constant(const Context& in, const Node& type, const Node& declarator) {
    const std::optional<Type> declared = bind_declared_type(in.globals, type);
    if (!declared || !is_scalar(*declared)) {
        in.typing.refuse(type.span, "a `const` is a `bool`, a number or an enum, with its type written out");
    }
    if (declarator.children.empty()) in.typing.refuse(declarator.span, "a `const` needs a value");
    const Expr given = bind_value_as(in, declarator[0], *declared);
    return literal_of(*declared, constant_value(in.program, given, "the value of a `const`"), given.span);
}

Expr bind_new_struct(const Context& in, const Node& node, const Type* wanted) {
    if (!node[0].is_present() && wanted == nullptr) in.typing.refuse(node.span, "name the type after this `new`");
    const Type type = node[0].is_present() ? bind_type(in.globals, node[0]) : *wanted;
    if (type.kind() == TypeKind::object) refuse_new_object(in.typing, node.span);
    if (type.kind() != TypeKind::structure) {
        in.typing.refuse(node.span, "`new` makes structs, arrays and objects, but not " + in.typing.describe(type));
    }
    const std::vector<StructField>& fields = in.program.structs[type.index()].fields;
    const std::vector<Node>& arguments = node[1].children;
    if (!arguments.empty() && arguments.size() != fields.size()) {
        in.typing.refuse(node[1].span, "give all " + std::to_string(fields.size()) + " fields of " +
                                           in.typing.describe(type) + " in order, or name some in braces");
    }
    Expr made{.kind = ExprKind::construct, .type = type};
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        made.slots.push_back(static_cast<int>(i));
        made.operands.push_back(bind_value_as(in, arguments[i], fields[i].type));
    }
    bind_named_fields(in, node[2], made);
    return made;
}

Expr bind_default(const Context& in, const Node& node, const Type* wanted) {
    if (!node[0].is_present() && wanted == nullptr) in.typing.refuse(node.span, "name the type, as in `default(int)`");
    const Type type = node[0].is_present() ? bind_type(in.globals, node[0]) : *wanted;
    if (is_scalar(type)) return literal_of(type, 0, node.span);
    if (type.kind() != TypeKind::structure || type.is_array()) {
        in.typing.refuse(node.span, in.typing.describe(type) + " has no default value, since nothing is ever null");
    }
    return {.kind = ExprKind::construct, .type = type};
}

std::optional<Type> created_type(const Context& in, const Node& node) {
    if (!node.is(NodeKind::new_object) && !node.is(NodeKind::new_array)) return std::nullopt;
    std::optional<Type> type;
    if (node[0].is_present()) {
        type = bind_declared_type(in.globals, node[0]);
    } else if (node.is(NodeKind::new_array) && !node[2].children.empty()) {
        type = created_type(in, node[2][0]);
    }
    if (type && node.is(NodeKind::new_array)) type = in.globals.types().array_of(type->element(), Type::any_length);
    return type;
}

ArrayShape array_shape(const Context& in, const std::optional<Type>& declared, const Node& declarator) {
    if (declarator.children.empty() || !makes_an_array(declarator[0])) {
        in.typing.refuse(declarator.span,
                         "an array is made where it is declared, by `= new int[3]` or `= { 1, 2, 3 }`");
    }
    const Node& node = declarator[0];
    const std::optional<Type> created = created_type(in, node);
    if (declared && created && *declared != *created) {
        in.typing.refuse(node.span,
                         "expected " + in.typing.describe(*declared) + ", but this is " + in.typing.describe(*created));
    }
    const Node& list = node.is(NodeKind::list) ? node : node[2];
    ArrayShape shape{.length = static_cast<int>(list.children.size()), .items = list.children};
    if (const auto& known = declared ? declared : created) shape.element = known->element();
    if (node.is(NodeKind::list) || !node[1].is_present()) return shape;

    const Expr given = bind_value_as(in, node[1], int_type);
    const Value length = in.scope.is_global() ? first_value(in.program, given, declarator.span.begin).front()
                                              : constant_value(in.program, given, "the length of a local array");
    if (length < 0) in.typing.refuse(given.span, "an array's length can't be negative");
    if (length > limits::array_length)
        in.typing.refuse(given.span, past_limit("this array's length", limits::array_length));
    if (list.is_present() && length != shape.length) {
        in.typing.refuse(
            list.span, "the length is " + std::to_string(length) + ", but this lists " + std::to_string(shape.length));
    }
    shape.length = static_cast<int>(length);
    return shape;
}

}  // namespace interleave::language
