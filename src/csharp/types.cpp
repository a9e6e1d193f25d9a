// Parses types.
#include <utility>

#include "src/csharp/grammar.h"

namespace interleave::csharp {
namespace {

const Node* parse_tuple_type(Reader& in) {
    const TokenIndex start = in.index();
    in.expect("(");
    Nodes elements;
    do {
        const TokenIndex element = in.index();
        const Node* type = parse_type(in);
        const std::string_view name = in.peek().is_identifier() ? in.take().text : std::string_view();
        elements.push_back(in.make(Kind::argument, element, {type}, name));
    } while (in.accept(","));
    if (elements.size() == 1) in.fail_expected("`,` and a second element of the tuple type");
    in.expect(")");
    return in.make(Kind::tuple_type, start, std::move(elements));
}

const Node* parse_element_type(Reader& in) {
    const TokenIndex start = in.index();
    if (in.at(TokenKind::type_keyword) || ((in.at("nint") || in.at("nuint")) && !in.peek(1).is_any_of(".<"))) {
        return in.make(Kind::keyword_type, start, {}, in.take().text);
    }
    if (in.at("(")) return parse_tuple_type(in);
    if (in.at("delegate")) {
        const TokenIndex end = end_of_type(in, start);
        if (end == 0) in.fail_expected("a type");
        in.skip(end - start);
        return in.make_left_out(start, "a function pointer type");
    }
    return parse_named_type(in);
}

}  // namespace

const Node* parse_type(Reader& in, TypeUse use) {
    const Reader::Nesting nesting(in);
    const TokenIndex start = in.index();
    const Node* type = parse_element_type(in);
    while (true) {
        type = parse_ranks(in, type, start);
        if (marks_nullable(in, in.index(), use)) {
            in.take();
            type = in.make(Kind::nullable_type, start, {type});
        } else if (use == TypeUse::declared && in.accept("*")) {
            type = in.make_left_out(start, "a pointer type");
        } else {
            return type;
        }
    }
}

const Node* parse_named_type(Reader& in, TokenIndex stop) {
    const TokenIndex start = in.index();
    const Node* type = nullptr;
    if (in.at("global") && in.peek(1).is("::")) {
        in.take();
        type = in.make(Kind::global_alias, start);
        in.take();
    }
    while (true) {
        const Token& name = in.expect_identifier("a type");
        Nodes parts;
        if (type != nullptr) parts.push_back(type);
        if (in.at("<")) parse_type_arguments(in, parts);
        Node* node = in.make(type != nullptr ? Kind::member : Kind::name, start, std::move(parts), name.text);
        node->number = type == nullptr && name.is_escaped ? 1 : 0;
        type = node;
        if (in.index() == stop || !(in.accept(".") || in.accept("::"))) return type;
    }
}

void parse_type_arguments(Reader& in, Nodes& parts) {
    in.expect("<");
    const bool is_unbound = in.peek().is_any_of(",>");
    do {
        parts.push_back(is_unbound ? nullptr : parse_type(in));
    } while (in.accept(","));
    in.expect(">");
}

const Node* parse_ranks(Reader& in, const Node* element, TokenIndex start) {
    std::vector<int> ranks;
    while (const TokenIndex end = end_of_rank(in, in.index())) {
        ranks.push_back(static_cast<int>(end - in.index()) - 1);
        in.skip(end - in.index());
    }
    for (; !ranks.empty(); ranks.pop_back()) {
        Node* array = in.make(Kind::array_type, start, {element});
        array->number = ranks.back();
        element = array;
    }
    return element;
}

}  // namespace interleave::csharp
