// Checks calls of built-ins against the catalog.
#include <algorithm>
#include <utility>

#include "src/language/check/expressions.h"
#include "src/language/check/literals.h"
#include "src/language/left_out.h"

namespace interleave::language {
namespace {

int operand_count(const Calling& calling) {
    return static_cast<int>(std::count_if(calling.operands.begin(), calling.operands.end(),
                                          [](Operand operand) { return operand != Operand::none; }));
}

const Calling& overload_for(const Typing& typing, const CatalogEntry& named, int given, Span span) {
    std::string signatures;
    for (const CatalogEntry& entry : catalog().subspan(&named - catalog().data())) {
        if (!entry.calling || entry.owner != named.owner || entry.name != named.name) break;
        const int most = operand_count(*entry.calling);
        if (given <= most && given >= most - entry.calling->optional) return *entry.calling;
        signatures.append(signatures.empty() ? "`" : " or `").append(entry.signature).append("`");
    }
    if (named.owner == "Monitor" && named.name == "Enter" && given == 2) {
        typing.refuse(span,
                      left_out("`lockTaken`", "nothing interrupts `Monitor.Enter(o)`, so call it before the `try`"));
    }
    const bool prints = named.calling && named.calling->builtin == Builtin::print;
    typing.refuse(span, prints ? "a print takes one value; join several as in `$\"{a} and {b}\"`"
                               : "wrong number of arguments; the call is " + signatures);
}

bool is_text(const Node& node) {
    if (node.is(NodeKind::text) || node.is(NodeKind::interpolation)) return true;
    return node.is(NodeKind::chain) && std::any_of(node.children.begin(), node.children.end(), is_text);
}

void widen_to_one_type(const Typing& typing, std::vector<Expr>& numbers) {
    Type widest = numbers.size() == 1 ? int_type : Type::of(TypeKind::byte);
    for (const Expr& number : numbers) widest = Type::of(std::max(widest.kind(), number.type.kind()));
    for (Expr& number : numbers) number = typing.implicitly(std::move(number), widest);
}

Type result_type(Operand result, const Expr& call) {
    switch (result) {
        case Operand::boolean: return bool_type;
        case Operand::int32: return int_type;
        case Operand::as_first: return call.operands[0].type;
        case Operand::item: return call.operands[0].type.item_type();
        default: return {};
    }
}

}  // namespace

// `node` is a call, or the member that reads a property.
Expr ExpressionChecker::builtin_call(const Node& node, const CatalogEntry& named, std::optional<Expr> object) {
    const int given = static_cast<int>(node.children.size()) - 1;
    const Calling& calling = overload_for(typing(), named, given, node.span);
    Expr call{.kind = ExprKind::builtin, .span = node.span, .builtin = calling.builtin};
    if (object) call.operands.push_back(std::move(*object));
    for (int i = 0; i < operand_count(calling); ++i) {
        const Operand operand = calling.operands.at(i);
        if (i < given) {
            add_operand(operand, node[i + 1], call);
        } else if (operand == Operand::monitor) {
            call.operands.push_back(globals_.only_monitor(node.span));
        } else if (operand == Operand::int32 && named.kind == EntryKind::method) {
            call.operands.push_back(literal_of(int_type, 1, node.span));
        }
    }
    if (calling.operands[0] == Operand::number) widen_to_one_type(typing(), call.operands);
    call.type = result_type(calling.result, call);
    return call;
}

void ExpressionChecker::add_operand(Operand operand, const Node& argument, Expr& call) {
    if (operand == Operand::printable) {
        add_pieces(argument, call.operands);
    } else if (operand == Operand::message) {
        if (!is_text(argument)) typing().refuse(argument.span, "a message is text in quotes");
        message(argument);
        call.text = program().source.slice(argument.span);
    } else {
        const Type first = call.operands.empty() ? Type{} : call.operands[0].type;
        call.operands.push_back(plain_operand(operand, argument, first));
    }
}

Expr ExpressionChecker::plain_operand(Operand operand, const Node& argument, const Type& first) {
    const Type item = first.item_type();
    switch (operand) {
        case Operand::boolean: return value_as(argument, bool_type);
        case Operand::int32: return value_as(argument, int_type);
        case Operand::monitor: return value_as(argument, types().object(ObjectKind::monitor));
        case Operand::as_first: return value_as(argument, first);
        case Operand::item: return value_as(argument, item);
        case Operand::out_item: return reference(argument, "out", &item);
        default: return operand_of_any_type(operand, argument);
    }
}

Expr ExpressionChecker::operand_of_any_type(Operand operand, const Node& argument) {
    Expr expr = operand == Operand::number ? value(argument) : reference(argument, "ref", nullptr);
    std::string wanted;
    if (operand == Operand::number && !is_number(expr.type)) wanted = "a number";
    if (operand == Operand::ref_scalar && !is_scalar(expr.type)) wanted = "a number, a `bool` or an enum";
    if (operand == Operand::ref_whole && expr.type != int_type && expr.type.kind() != TypeKind::int64) {
        wanted = "an `int` or a `long`";
    }
    if (!wanted.empty())
        typing().refuse(expr.span, "expected " + wanted + ", but this is " + typing().describe(expr.type));
    return expr;
}

void ExpressionChecker::message(const Node& node) {
    const std::vector<Mention> folded = scope_.take_folded();
    std::vector<Expr> unused;
    add_pieces(node, unused);
    static_cast<void>(scope_.take_folded());
    for (const Mention mention : folded) scope_.note_folded(mention);
}

void ExpressionChecker::add_pieces(const Node& node, std::vector<Expr>& pieces) {
    if (!is_text(node)) {
        pieces.push_back(printed_value(value(node)));
        return;
    }
    globals_.count_node(node.span, node.word.size());
    if (node.is(NodeKind::text)) {
        Expr piece = text_literal(typing(), node);
        if (!piece.text.empty()) pieces.push_back(std::move(piece));
        return;
    }
    std::span<const Node> parts = node.children;
    if (node.is(NodeKind::chain)) {
        // In `1 + 2 + "a"`, the operators before the first text are arithmetic.
        const auto numbers =
            static_cast<std::size_t>(std::find_if(parts.begin(), parts.end(), is_text) - parts.begin());
        for (const Node& part : parts.subspan(std::max<std::size_t>(numbers, 1))) {
            if (part.lead != "+") typing().refuse(part.span, "text can only be joined, with `+`");
        }
        if (numbers > 0) pieces.push_back(printed_value(chain(parts.first(numbers))));
        parts = parts.subspan(numbers);
    }
    for (const Node& part : parts) add_pieces(part, pieces);
}

Expr ExpressionChecker::printed_value(Expr value) const {
    if (value.type.kind() == TypeKind::object)
        typing().refuse(value.span, "an object can't be printed; print a count instead");
    return value;
}

}  // namespace interleave::language
