// Binds calls of built-ins, as the catalog describes them.
#include "src/language/bind/builtins.h"

#include <algorithm>
#include <utility>

#include "src/language/bind/calls.h"
#include "src/language/bind/expressions.h"
#include "src/language/bind/text.h"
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
    if (const auto cause = left_out_overload(named.spelling(), given)) typing.refuse(span, *cause);
    const bool prints = named.calling && named.calling->builtin == Builtin::print;
    typing.refuse(span, prints ? "a print takes one value; join several as in `$\"{a} and {b}\"`"
                               : "wrong number of arguments; the call is " + signatures);
}

void widen_to_one_type(const Typing& typing, std::vector<Expr>& numbers) {
    Type widest = common_number(numbers.front(), numbers.back());
    // `Math.Abs` has no overload for a type without a sign.
    if (numbers.size() == 1 && widest.is(TypeKind::byte)) widest = int_type;
    if (numbers.size() == 1 && is_uint(widest)) widest = long_type;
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

Expr bind_operand_of_any_type(const Context& in, Operand operand, const Node& argument) {
    Expr expr = operand == Operand::number ? bind_value(in, argument) : bind_reference(in, argument, "ref", nullptr);
    std::string wanted;
    if (operand == Operand::number && !is_number(expr.type)) wanted = "a number";
    if (operand == Operand::ref_scalar && !is_scalar(expr.type)) wanted = "a number, a `bool` or an enum";
    if (operand == Operand::ref_whole && expr.type != int_type && expr.type.kind() != TypeKind::int64) {
        wanted = "an `int` or a `long`";
    }
    if (!wanted.empty())
        in.typing.refuse(expr.span, "expected " + wanted + ", but this is " + in.typing.describe(expr.type));
    return expr;
}

Expr bind_operand(const Context& in, Operand operand, const Node& argument, const Type& first) {
    const Type item = first.item_type();
    switch (operand) {
        case Operand::boolean: return bind_value_as(in, argument, bool_type);
        case Operand::int32: return bind_value_as(in, argument, int_type);
        case Operand::monitor: return bind_value_as(in, argument, in.globals.types().object(ObjectKind::monitor));
        case Operand::as_first: return bind_value_as(in, argument, first);
        case Operand::item: return bind_value_as(in, argument, item);
        case Operand::out_item: return bind_reference(in, argument, "out", &item);
        default: return bind_operand_of_any_type(in, operand, argument);
    }
}

void add_operand(const Context& in, Operand operand, const Node& argument, Expr& call) {
    if (operand == Operand::printable) {
        add_pieces(in, argument, call.operands);
    } else if (operand == Operand::message) {
        if (!is_text(argument)) in.typing.refuse(argument.span, "a message is text in quotes");
        call.message = bind_message(in, argument);
    } else {
        const Type first = call.operands.empty() ? Type{} : call.operands[0].type;
        call.operands.push_back(bind_operand(in, operand, argument, first));
    }
}

}  // namespace

Expr bind_builtin_call(const Context& in, const Node& node, const CatalogEntry& named, std::optional<Expr> object) {
    const int given = static_cast<int>(node.children.size()) - 1;
    const Calling& calling = overload_for(in.typing, named, given, node.span);
    Expr call{.kind = ExprKind::builtin, .span = node.span, .builtin = calling.builtin};
    if (object) call.operands.push_back(std::move(*object));
    for (int i = 0; i < operand_count(calling); ++i) {
        const Operand operand = calling.operands.at(i);
        if (i < given) {
            add_operand(in, operand, node[i + 1], call);
        } else if (operand == Operand::monitor) {
            call.operands.push_back(in.globals.only_monitor(node.span));
        } else if (operand == Operand::int32 && named.kind == EntryKind::method) {
            call.operands.push_back(literal_of(int_type, 1, node.span));
        }
    }
    if (calling.operands[0] == Operand::number) widen_to_one_type(in.typing, call.operands);
    call.type = result_type(calling.result, call);
    return call;
}

}  // namespace interleave::language
