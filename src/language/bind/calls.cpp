// Binds calls, and the arguments of a level's own methods.
#include "src/language/bind/calls.h"

#include <utility>

#include "src/language/bind/builtins.h"
#include "src/language/bind/expressions.h"
#include "src/language/bind/names.h"
#include "src/language/bind/type_names.h"

namespace interleave::language {
namespace {

Expr bind_array_argument(const Context& in, const Node& node, const Type& type) {
    Expr array = bind_expression(in, node);
    if (!array.type.is_array() || array.type.element() != type.element()) {
        in.typing.refuse(node.span,
                         "expected " + in.typing.describe(type) + ", but this is " + in.typing.describe(array.type));
    }
    return array;
}

Expr bind_method_call(const Context& in, const Node& node, const Symbol& symbol) {
    const Method& method = in.program.methods[symbol.index];
    const int given = static_cast<int>(node.children.size()) - 1;
    if (given != method.parameter_count) {
        in.typing.refuse(node.span, in_ticks(method.name) + " takes " + std::to_string(method.parameter_count) +
                                        (method.parameter_count == 1 ? " argument" : " arguments") + ", not " +
                                        std::to_string(given));
    }
    Expr expr{.kind = ExprKind::call, .type = method.result, .index = symbol.index};
    for (int i = 0; i < given; ++i) {
        const Type type = method.body.locals[i].type;
        const std::string_view keyword = (*symbol.node)[i + 1].lead;
        const Node& argument = node[i + 1];
        if (type.is_array()) {
            expr.operands.push_back(bind_array_argument(in, argument, type));
        } else {
            expr.operands.push_back(keyword.empty() ? bind_value_as(in, argument, type)
                                                    : bind_reference(in, argument, keyword, &type));
        }
    }
    return expr;
}

Expr declare_out_variable(const Context& in, const Node& node, const Type& wanted) {
    const Type type = node.children.empty() ? wanted : bind_declared_type(in.globals, node[0]).value_or(wanted);
    const int index =
        in.scope.declare(node.word == "_" ? "" : node.word, {std::string(node.word), type, node.word_span});
    return {.kind = ExprKind::local, .type = type, .span = node.word_span, .index = index};
}

}  // namespace

Expr bind_call(const Context& in, const Node& node) {
    const Node& callee = node[0];
    if (callee.is(NodeKind::name)) {
        const CatalogEntry* entry = find_entry("", callee.word);
        if (entry != nullptr && entry->calling) return bind_builtin_call(in, node, *entry, std::nullopt);
        const Symbol* symbol = in.globals.find(callee.word, callee.span);
        if (symbol != nullptr && symbol->kind == SymbolKind::method) return bind_method_call(in, node, *symbol);
        if (symbol == nullptr && in.scope.find(callee.word) == nullptr) refuse_unknown(in, callee);
    } else if (callee.is(NodeKind::member) && is_static_owner(in, callee[0])) {
        if (!in.globals.declares(callee[0].word)) {
            const CatalogEntry& entry = entry_named(in, callee[0].word, callee);
            if (entry.calling) return bind_builtin_call(in, node, entry, std::nullopt);
        }
    } else if (callee.is(NodeKind::member)) {
        Expr owner = bind_expression(in, callee[0]);
        if (owner.type.is_array() || owner.type.kind() == TypeKind::object) {
            const CatalogEntry& entry =
                entry_named(in, owner.type.is_array() ? "array" : name_of(owner.type.object()), callee);
            if (entry.kind == EntryKind::method) return bind_builtin_call(in, node, entry, std::move(owner));
            in.typing.refuse(callee.word_span, in_ticks(callee.word) + " is a property; remove the parentheses");
        }
    }
    in.typing.refuse(callee.span, in.typing.quote(callee.span) + " is no method, so it can't be called");
}

Expr bind_reference(const Context& in, const Node& node, std::string_view keyword, const Type* type) {
    if (!node.is(NodeKind::reference) || node.word != keyword) {
        in.typing.refuse(node.span, "this argument is a variable that the call may change; write " + in_ticks(keyword) +
                                        " before it");
    }
    const Node& variable = node[0];
    const bool is_discard = keyword == "out" && variable.is(NodeKind::name) && variable.word == "_" &&
                            in.scope.find("_") == nullptr && !in.globals.declares("_");
    const bool is_new = type != nullptr && (is_discard || variable.is(NodeKind::parameter));
    Expr place = is_new ? declare_out_variable(in, variable, *type) : bind_target(in, variable);
    if (type != nullptr && place.type != *type) {
        in.typing.refuse(variable.span, "expected a variable of exactly the type " + in.typing.describe(*type) +
                                            ", but this is " + in.typing.describe(place.type));
    }
    return place;
}

}  // namespace interleave::language
