// Parses `new`, initialisers and collection expressions.
#include <utility>

#include "src/csharp/grammar.h"

namespace interleave::csharp {
namespace {

// The last item may have a comma after it.
Nodes parse_items(Reader& in, std::string_view opening, std::string_view closing, const Node* (*parse_item)(Reader&)) {
    const Reader::Nesting nesting(in);
    in.expect(opening);
    Nodes items;
    while (!in.at(closing)) {
        items.push_back(parse_item(in));
        if (!in.accept(",")) break;
    }
    in.expect(closing);
    return items;
}

const Node* parse_array_initializer(Reader& in) {
    const TokenIndex start = in.index();
    return in.make(Kind::initializer, start, parse_items(in, "{", "}", parse_variable_initializer));
}

const Node* parse_initializer_item(Reader& in) {
    const TokenIndex start = in.index();
    const Node* target = nullptr;
    if (in.at("[") && in.token(in.peek().link).is("=")) {
        target = in.make(Kind::initializer_index, start, parse_arguments(in));
    } else if (in.peek().is_identifier() && in.peek(1).is("=")) {
        target = in.make(Kind::name, start, {}, in.take().text);
    } else {
        const Node* item = parse_variable_initializer(in);
        // `{ (x = 1) }` adds a value, as `{ { x = 1 } }` does, and sets no member.
        return item->kind == Kind::assignment ? in.make(Kind::initializer, start, {item}) : item;
    }
    in.expect("=");
    return in.make(Kind::assignment, start, {target, in.at("{") ? parse_object_initializer(in) : parse_expression(in)},
                   "=");
}

const Node* parse_anonymous_member(Reader& in) {
    const TokenIndex start = in.index();
    std::string_view name;
    if (in.peek().is_identifier() && in.peek(1).is("=")) {
        name = in.peek().text;
        in.skip(2);
    }
    return in.make(Kind::argument, start, {parse_expression(in)}, name);
}

const Node* parse_collection_item(Reader& in) {
    const TokenIndex start = in.index();
    return in.accept("..") ? in.make(Kind::spread, start, {parse_expression(in)}) : parse_expression(in);
}

const Node* parse_sized_array(Reader& in, const Node* element, TokenIndex start) {
    const TokenIndex opening = in.index();
    const Node* lengths = in.make(Kind::list, opening, parse_items(in, "[", "]", parse_expression));
    while (true) {
        element = parse_ranks(in, element, start + 1);
        if (!in.at("?") || end_of_rank(in, in.index() + 1) == 0 || !in.touches_next(in.index())) break;
        in.take();  // it only tells the compiler's warnings that an inner array may be null
    }
    Node* type = in.make(Kind::array_type, start + 1, {element});
    type->number = static_cast<int>(lengths->parts.size());
    Node* array = in.make(Kind::new_array, start, {type, lengths, in.at("{") ? parse_array_initializer(in) : nullptr});
    array->number = type->number;
    return array;
}

const Node* parse_unsized_array(Reader& in, const Node* type, int rank, TokenIndex start) {
    const Node* lengths = in.make(Kind::list, in.index());
    Node* array = in.make(Kind::new_array, start, {type, lengths, parse_array_initializer(in)});
    array->number = rank;
    return array;
}

bool at_array_of_tuples(Reader& in) {
    const TokenIndex end = end_of_type(in, in.index());
    return end != 0 && (in.token(end).is("[") || in.token(end - 1).is("]")) && !in.token(end + 1).is("..") &&
           (!in.token(in.peek().link).is("?") || in.touches_next(in.peek().link - 1));
}

}  // namespace

const Node* parse_new(Reader& in) {
    const TokenIndex start = in.index();
    in.expect("new");
    if (in.at("{")) return in.make(Kind::new_anonymous, start, parse_items(in, "{", "}", parse_anonymous_member));
    if (const TokenIndex end = end_of_rank(in, in.index())) {
        const TokenIndex tokens = end - in.index();
        in.skip(tokens);
        return parse_unsized_array(in, nullptr, static_cast<int>(tokens) - 1, start);
    }
    const Node* type = in.at("(") && !at_array_of_tuples(in) ? nullptr : parse_type(in);
    if (in.at("[")) return parse_sized_array(in, type, start);
    if (type != nullptr && type->kind == Kind::array_type) return parse_unsized_array(in, type, type->number, start);
    if (!in.peek().is_any_of("({")) in.fail_expected("`(`, `[` or `{` after the type of a `new`");
    const TokenIndex opening = in.index();
    const Node* arguments = in.make(Kind::list, opening, in.at("(") ? parse_arguments(in) : Nodes());
    return in.make(Kind::new_object, start, {type, arguments, in.at("{") ? parse_object_initializer(in) : nullptr});
}

const Node* parse_stackalloc(Reader& in) {
    const TokenIndex start = in.index();
    in.expect("stackalloc");
    if (!in.at("[")) parse_type(in);
    if (in.at("[")) parse_arguments(in);
    if (in.at("{")) parse_array_initializer(in);
    return in.make_left_out(start, "`stackalloc`");
}

const Node* parse_collection(Reader& in) {
    const TokenIndex start = in.index();
    return in.make(Kind::collection, start, parse_items(in, "[", "]", parse_collection_item));
}

const Node* parse_object_initializer(Reader& in) {
    const TokenIndex start = in.index();
    return in.make(Kind::initializer, start, parse_items(in, "{", "}", parse_initializer_item));
}

const Node* parse_variable_initializer(Reader& in) {
    return in.at("{") ? parse_array_initializer(in) : parse_expression(in);
}

}  // namespace interleave::csharp
