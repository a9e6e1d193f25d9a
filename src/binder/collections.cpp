#include "src/binder/collections.h"

#include <algorithm>

#include "src/binder/arguments.h"
#include "src/binder/calls.h"
#include "src/binder/conversions.h"
#include "src/binder/creation.h"
#include "src/binder/expressions.h"
#include "src/binder/indexing.h"
#include "src/binder/inference.h"
#include "src/binder/loops.h"
#include "src/binder/members.h"
#include "src/binder/terms.h"
#include "src/binder/types.h"

namespace interleave::csharp {
namespace {

// The values of an initializer by rows, and the length of each dimension.
struct Rows {
    std::vector<int> lengths;
    Values values;
};

void read_rows(Context c, const Node& node, std::size_t depth, Rows& rows) {
    if (depth == rows.lengths.size()) {
        rows.values.push_back(bind_value(c, node));
        return;
    }
    const int length = static_cast<int>(node.parts.size());
    if (node.kind != Kind::initializer || (rows.lengths[depth] >= 0 && rows.lengths[depth] != length)) {
        rows.values.push_back(value_of(c.at(node).fail("each row of an array needs braces, and the same length")));
        return;
    }
    rows.lengths[depth] = length;
    for (const Node* part : node.parts) read_rows(c, *part, depth + 1, rows);
}

const Term* array_from_rows(Context c, const Node& initializer, const Type* element, int rank) {
    Rows rows{std::vector<int>(static_cast<std::size_t>(rank), -1)};
    read_rows(c, initializer, 0, rows);
    if (element == nullptr) element = common_type(c, rows.values);
    if (element == nullptr || is_void(element)) return c.fail("the elements of this array have no type in common");
    if (is_error(element)) return c.failed();
    Term* array = make(c, Form::array_of, c.symbols().array(element, rank));
    for (const Value& value : rows.values) array->parts.push_back(convert(c, value, element));
    for (const int length : rows.lengths) array->lengths.push_back(std::max(length, 0));
    return array;
}

bool is_spread(const Value& item) {
    return item.passing == params_modifier;
}

const Term* add_each(Context c, const Value& collection, const Type* type, const Type* element) {
    Sequence sequence(c);
    const Value made = place_value(sequence.temporary(type));
    sequence.add(initialize(c, made.term->variable, sealed(c, call_constructor(c, type, {}))));
    const auto add = [&](Context inner, const Value& item) {
        return call(inner, access(inner, made, "Add", {}, true), {value_of(convert(inner, item, element))}).term;
    };
    for (const Value& item : collection.items) sequence.add(is_spread(item) ? for_each_of(c, item, add) : add(c, item));
    return sequence.finish(made.term);
}

}  // namespace

const Term* bind_new_array(Context c, const Node& node) {
    const Node* initializer = node.parts.size() > 2 ? node.parts[2] : nullptr;
    if (node.parts[0] == nullptr) return array_from_rows(c, *initializer, nullptr, std::max(node.number, 1));
    const Type* type = c.type_named(*node.parts[0]);
    if (is_error(type)) return c.failed();
    Terms lengths;
    if (node.parts[1] != nullptr) {
        for (const Value& length : bind_arguments(c, node.parts[1]->parts)) lengths.push_back(as_index(c, length));
    }
    if (initializer == nullptr) {
        if (lengths.size() != static_cast<std::size_t>(type->rank))
            return c.fail("a new array needs its length, or its elements");
        return make(c, Form::new_array, type, lengths);
    }
    const Term* array = bind_array_initializer(c, *initializer, type);
    const auto agrees = [](const Term* written, int length) {
        return written->form == Form::number && written->bits == static_cast<std::uint64_t>(length);
    };
    if (lengths.empty() || array->form == Form::error || std::ranges::equal(lengths, array->lengths, agrees))
        return array;
    return c.fail("the length of this array must be a constant, and the number of its elements");
}

const Term* bind_array_initializer(Context c, const Node& initializer, const Type* type) {
    if (is_error(type)) return c.failed();
    if (type->kind != TypeKind::array) return c.fail("only an array can start as a list in braces");
    return array_from_rows(c, initializer, type->arguments[0], type->rank);
}

Value bind_collection(Context c, const Node& node) {
    Value collection{.sort = Sort::collection, .place = c.place};
    for (const Node* part : node.parts) {
        if (part->kind != Kind::spread) {
            collection.items.push_back(bind_value(c, *part));
            continue;
        }
        collection.items.emplace_back(value_of(bind_term(c, *part->parts[0]))).passing = params_modifier;
    }
    return collection;
}

const Type* collection_element(Context c, const Type* type) {
    if (type->kind == TypeKind::array) return type->rank == 1 ? type->arguments[0] : nullptr;
    if (const Type* element = array_interface_element(type)) return element;
    if (type->kind != TypeKind::named || type->is(Category::interface_type) || is_special(type, Special::string))
        return nullptr;
    for (const Type* interface : c.symbols().interfaces_of(type)) {
        if (is_library_type(interface, "IEnumerable") && !interface->arguments.empty()) return interface->arguments[0];
    }
    return nullptr;
}

Value element_value(Context c, const Value& item) {
    return is_spread(item) ? any_of_type(c, iterated_type(c, item)) : item;
}

bool converts_to_collection(Context c, const Value& collection, const Type* type) {
    const Type* element = collection_element(c, type);
    return element != nullptr && std::ranges::all_of(collection.items, [&](const Value& item) {
               return converts(c, element_value(c, item), element);
           });
}

const Term* convert_to_collection(Context c, const Value& collection, const Type* type) {
    const Type* element = collection_element(c, type);
    if (element == nullptr) return c.fail("a collection expression can't make " + in_ticks(type));
    if (type->kind != TypeKind::array && !type->is(Category::interface_type))
        return add_each(c, collection, type, element);
    const auto as_list = [&] {
        return add_each(c, collection, c.symbols().library("System.Collections.Generic.List", {element}), element);
    };
    if (is_library_type(type, "IList") || is_library_type(type, "ICollection")) return cast(c, as_list(), type);
    if (std::ranges::any_of(collection.items, is_spread))
        return cast(c, call_method(c, value_of(as_list()), "ToArray"), type);
    Terms elements;
    for (const Value& item : collection.items) elements.push_back(convert(c, item, element));
    return cast(c, array_of(c, c.symbols().array(element), elements), type);
}

}  // namespace interleave::csharp
