// Checks calls and the arguments of a level's own methods.
#include <utility>

#include "src/language/check/expressions.h"

namespace interleave::language {

Expr ExpressionChecker::call(const Node& node) {
    const Node& callee = node[0];
    if (callee.is(NodeKind::name)) {
        const CatalogEntry* entry = find_entry("", callee.word);
        if (entry != nullptr && entry->calling) return builtin_call(node, *entry, std::nullopt);
        const Symbol* symbol = globals_.find(callee.word, callee.span);
        if (symbol != nullptr && symbol->kind == SymbolKind::method) return method_call(node, *symbol);
        if (symbol == nullptr && scope_.find(callee.word) == nullptr) refuse_unknown(callee);
    } else if (callee.is(NodeKind::member) && is_static_owner(callee[0])) {
        if (!globals_.declares(callee[0].word)) {
            const CatalogEntry& entry = entry_named(callee[0].word, callee);
            if (entry.calling) return builtin_call(node, entry, std::nullopt);
        }
    } else if (callee.is(NodeKind::member)) {
        Expr owner = any(callee[0]);
        if (owner.type.is_array() || owner.type.kind() == TypeKind::object) {
            const CatalogEntry& entry =
                entry_named(owner.type.is_array() ? "array" : name_of(owner.type.object()), callee);
            if (entry.kind == EntryKind::method) return builtin_call(node, entry, std::move(owner));
            typing().refuse(callee.word_span, in_ticks(callee.word) + " is a property; remove the parentheses");
        }
    }
    typing().refuse(callee.span, typing().quote(callee.span) + " is no method, so it can't be called");
}

Expr ExpressionChecker::method_call(const Node& node, const Symbol& symbol) {
    const Method& method = program().methods[symbol.index];
    const int given = static_cast<int>(node.children.size()) - 1;
    if (given != method.parameter_count) {
        typing().refuse(node.span, in_ticks(method.name) + " takes " + std::to_string(method.parameter_count) +
                                       (method.parameter_count == 1 ? " argument" : " arguments") + ", not " +
                                       std::to_string(given));
    }
    Expr expr{.kind = ExprKind::call, .type = method.result, .index = symbol.index};
    for (int i = 0; i < given; ++i) {
        const Type type = method.body.locals[i].type;
        const std::string_view keyword = (*symbol.node)[i + 1].lead;
        const Node& argument = node[i + 1];
        if (type.is_array()) {
            expr.operands.push_back(array_argument(argument, type));
        } else {
            expr.operands.push_back(keyword.empty() ? value_as(argument, type) : reference(argument, keyword, &type));
        }
    }
    return expr;
}

Expr ExpressionChecker::array_argument(const Node& node, const Type& type) {
    Expr array = any(node);
    if (!array.type.is_array() || array.type.element() != type.element()) {
        typing().refuse(node.span,
                        "expected " + typing().describe(type) + ", but this is " + typing().describe(array.type));
    }
    return array;
}

// `type` is null where any will do.
Expr ExpressionChecker::reference(const Node& node, std::string_view keyword, const Type* type) {
    if (!node.is(NodeKind::reference) || node.word != keyword) {
        typing().refuse(node.span, "this argument is a variable that the call may change; write " + in_ticks(keyword) +
                                       " before it");
    }
    const Node& variable = node[0];
    const bool is_discard = keyword == "out" && variable.is(NodeKind::name) && variable.word == "_" &&
                            scope_.find("_") == nullptr && !globals_.declares("_");
    const bool is_new = type != nullptr && (is_discard || variable.is(NodeKind::parameter));
    Expr place = is_new ? new_out_variable(variable, *type) : target(variable);
    if (type != nullptr && place.type != *type) {
        typing().refuse(variable.span, "expected a variable of exactly the type " + typing().describe(*type) +
                                           ", but this is " + typing().describe(place.type));
    }
    return place;
}

Expr ExpressionChecker::new_out_variable(const Node& node, const Type& wanted) {
    const Type type = node.children.empty() ? wanted : globals_.declared_type(node[0]).value_or(wanted);
    const int index = scope_.declare(node.word == "_" ? "" : node.word, {std::string(node.word), type, node.word_span});
    return {.kind = ExprKind::local, .type = type, .span = node.word_span, .index = index};
}

}  // namespace interleave::language
