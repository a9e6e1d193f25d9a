// Checks first values: constants, new arrays and new structs.
#include <unordered_set>
#include <utility>

#include "src/language/check/evaluate.h"
#include "src/language/check/expressions.h"
#include "src/language/limits.h"

namespace interleave::language {
namespace {

bool makes_an_array(const Node& node) {
    return node.is(NodeKind::new_array) || node.is(NodeKind::list);
}

[[noreturn]] void refuse_new_object(const Typing& typing, Span span) {
    typing.refuse(span, "objects, and arrays of them, are made only in `GLOBAL:`, each by a declaration");
}

}  // namespace

std::optional<Expr> ExpressionChecker::first_value_of(const std::optional<Type>& declared, const Node& declarator) {
    const bool has_value = !declarator.children.empty();
    if (declared ? declared->is_array() : has_value && makes_an_array(declarator[0]))
        return new_array(declared, declarator);
    if (has_value) return declared ? value_as(declarator[0], *declared) : value(declarator[0]);
    if (!declared) typing().refuse(declarator.span, "`var` takes its type from a first value; give one");
    if (declared->kind() == TypeKind::object) refuse_new_object(typing(), declarator.span);
    return std::nullopt;
}

Expr ExpressionChecker::constant(const Node& type, const Node& declarator) {
    const std::optional<Type> declared = globals_.declared_type(type);
    if (!declared || !is_scalar(*declared)) {
        typing().refuse(type.span, "a `const` is a `bool`, a number or an enum, with its type written out");
    }
    if (declarator.children.empty()) typing().refuse(declarator.span, "a `const` needs a value");
    const Expr given = value_as(declarator[0], *declared);
    return literal_of(*declared, constant_value(program(), given, "the value of a `const`"), given.span);
}

std::optional<Type> ExpressionChecker::created_type(const Node& node) {
    if (!node.is(NodeKind::new_object) && !node.is(NodeKind::new_array)) return std::nullopt;
    std::optional<Type> type;
    if (node[0].is_present()) {
        type = globals_.declared_type(node[0]);
    } else if (node.is(NodeKind::new_array) && !node[2].children.empty()) {
        type = created_type(node[2][0]);
    }
    if (type && node.is(NodeKind::new_array)) type = types().array_of(type->element(), Type::any_length);
    return type;
}

ArrayShape ExpressionChecker::array_shape(const std::optional<Type>& declared, const Node& declarator) {
    if (declarator.children.empty() || !makes_an_array(declarator[0])) {
        typing().refuse(declarator.span, "an array is made where it is declared, by `= new int[3]` or `= { 1, 2, 3 }`");
    }
    const Node& node = declarator[0];
    const std::optional<Type> created = created_type(node);
    if (declared && created && *declared != *created) {
        typing().refuse(node.span,
                        "expected " + typing().describe(*declared) + ", but this is " + typing().describe(*created));
    }
    const Node& list = node.is(NodeKind::list) ? node : node[2];
    ArrayShape shape{.length = static_cast<int>(list.children.size()), .items = list.children};
    if (const auto& known = declared ? declared : created) shape.element = known->element();
    if (node.is(NodeKind::list) || !node[1].is_present()) return shape;

    const Expr given = value_as(node[1], int_type);
    const Value length = scope_.is_global() ? first_value(program(), given, declarator.span.begin).front()
                                            : constant_value(program(), given, "the length of a local array");
    if (length < 0) typing().refuse(given.span, "an array's length can't be negative");
    if (length > limits::array_length)
        typing().refuse(given.span, past_limit("this array's length", limits::array_length));
    if (list.is_present() && length != shape.length) {
        typing().refuse(list.span,
                        "the length is " + std::to_string(length) + ", but this lists " + std::to_string(shape.length));
    }
    shape.length = static_cast<int>(length);
    return shape;
}

Expr ExpressionChecker::new_array(const std::optional<Type>& declared, const Node& declarator) {
    const ArrayShape shape = array_shape(declared, declarator);
    Expr array{.kind = ExprKind::construct, .type = shape.element.value_or(Type{}), .span = declarator[0].span};
    for (const Node& item : shape.items) {
        array.slots.push_back(static_cast<int>(array.operands.size()));
        array.operands.push_back(shape.element ? value_as(item, *shape.element) : value(item));
        const Type& type = array.operands.back().type;
        const bool is_wider = is_number(type) && is_number(array.type) && type.kind() > array.type.kind();
        if (array.type.kind() == TypeKind::none || is_wider) array.type = type;
    }
    if (array.type.kind() == TypeKind::none) typing().refuse(array.span, "name the type of this array's elements");
    if (array.type.kind() == TypeKind::object) refuse_new_object(typing(), array.span);
    for (Expr& item : array.operands) item = typing().implicitly(std::move(item), array.type);
    array.type = types().array_of(array.type, shape.length);
    return array;
}

Expr ExpressionChecker::new_struct(const Node& node, const Type* wanted) {
    if (!node[0].is_present() && wanted == nullptr) typing().refuse(node.span, "name the type after this `new`");
    const Type type = node[0].is_present() ? globals_.type_of(node[0]) : *wanted;
    if (type.kind() == TypeKind::object) refuse_new_object(typing(), node.span);
    if (type.kind() != TypeKind::structure) {
        typing().refuse(node.span, "`new` makes structs, arrays and objects, but not " + typing().describe(type));
    }
    const std::vector<StructField>& fields = program().structs[type.index()].fields;
    const std::vector<Node>& arguments = node[1].children;
    if (!arguments.empty() && arguments.size() != fields.size()) {
        typing().refuse(node[1].span, "give all " + std::to_string(fields.size()) + " fields of " +
                                          typing().describe(type) + " in order, or name some in braces");
    }
    Expr made{.kind = ExprKind::construct, .type = type};
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        made.slots.push_back(static_cast<int>(i));
        made.operands.push_back(value_as(arguments[i], fields[i].type));
    }
    name_fields(node[2], made);
    return made;
}

void ExpressionChecker::name_fields(const Node& list, Expr& made) {
    std::unordered_set<int> named;
    for (const Node& item : list.children) {
        if (!item.is(NodeKind::assignment) || item.word != "=" || !item[0].is(NodeKind::name)) {
            typing().refuse(item.span, "expected `field = value`");
        }
        const int index = member_index(made.type, item[0]);
        if (!named.insert(index).second) typing().refuse(item[0].span, in_ticks(item[0].word) + " is given twice");
        made.slots.push_back(index);
        made.operands.push_back(value_as(item[1], program().structs[made.type.index()].fields[index].type));
    }
}

Expr ExpressionChecker::default_value(const Node& node, const Type* wanted) {
    if (!node[0].is_present() && wanted == nullptr) typing().refuse(node.span, "name the type, as in `default(int)`");
    const Type type = node[0].is_present() ? globals_.type_of(node[0]) : *wanted;
    if (is_scalar(type)) return literal_of(type, 0, node.span);
    if (type.kind() != TypeKind::structure || type.is_array()) {
        typing().refuse(node.span, typing().describe(type) + " has no default value, since nothing is ever null");
    }
    return {.kind = ExprKind::construct, .type = type};
}

}  // namespace interleave::language
