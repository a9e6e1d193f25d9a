// Binds what is printed, and the messages of asserts and exceptions.
#include "src/language/bind/text.h"

#include <algorithm>
#include <utility>

#include "src/language/bind/expressions.h"
#include "src/language/bind/literals.h"

namespace interleave::language {
namespace {

Expr printed_value(const Context& in, Expr value) {
    if (value.type.kind() == TypeKind::object)
        in.typing.refuse(value.span, "an object can't be printed; print a count instead");
    return value;
}

}  // namespace

bool is_text(const Node& node) {
    if (node.is(NodeKind::text) || node.is(NodeKind::interpolation)) return true;
    return node.is(NodeKind::chain) && std::any_of(node.children.begin(), node.children.end(), is_text);
}

void add_pieces(const Context& in, const Node& node, std::vector<Expr>& pieces) {
    if (!is_text(node)) {
        pieces.push_back(printed_value(in, bind_value(in, node)));
        return;
    }
    in.globals.count_node(node.span, node.word.size());
    if (node.is(NodeKind::text)) {
        Expr piece = text_literal(in.typing, node);
        if (!piece.text.empty()) pieces.push_back(std::move(piece));
        return;
    }
    std::span<const Node> parts = node.children;
    if (node.is(NodeKind::chain)) {
        // In `1 + 2 + "a"`, the operators before the first text are arithmetic.
        const auto numbers =
            static_cast<std::size_t>(std::find_if(parts.begin(), parts.end(), is_text) - parts.begin());
        for (const Node& part : parts.subspan(std::max<std::size_t>(numbers, 1))) {
            if (part.lead != "+") in.typing.refuse(part.span, "text can only be joined, with `+`");
        }
        if (numbers > 0) pieces.push_back(printed_value(in, bind_chain(in, parts.first(numbers))));
        parts = parts.subspan(numbers);
    }
    for (const Node& part : parts) add_pieces(in, part, pieces);
}

std::vector<Expr> bind_message(const Context& in, const Node& node) {
    const std::vector<Mention> folded = in.scope.take_folded();
    std::vector<Expr> pieces;
    add_pieces(in, node, pieces);
    static_cast<void>(in.scope.take_folded());
    for (const Mention mention : folded) in.scope.note_folded(mention);
    return pieces;
}

}  // namespace interleave::language
