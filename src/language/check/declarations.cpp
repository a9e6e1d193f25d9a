// Checks each of GLOBAL's declarations.
#include <limits>
#include <span>

#include "src/language/check/evaluate.h"
#include "src/language/check/expressions.h"
#include "src/language/check/globals.h"
#include "src/language/check/shared_objects.h"
#include "src/language/limits.h"
#include "src/language/value_text.h"

namespace interleave::language {

void Globals::check_declarations() {
    for (Symbol* symbol : in_order_) check(*symbol, symbol->node->word_span);
}

void Globals::check(Symbol& symbol, Span use) {
    if (symbol.progress == Symbol::Progress::checked || &symbol == open_enum_) return;
    if (symbol.progress == Symbol::Progress::being_checked) {
        typing_.refuse(use, in_ticks(symbol.node->word) + " is defined in terms of itself");
    }
    if (++open_declarations_ > limits::nesting) {
        typing_.refuse(use, past_limit("the nesting of declarations that use later ones", limits::nesting));
    }
    symbol.progress = Symbol::Progress::being_checked;
    const Symbol* outer_enum = std::exchange(open_enum_, symbol.kind == SymbolKind::enumeration ? &symbol : nullptr);
    switch (symbol.kind) {
        case SymbolKind::constant: check_constant(symbol); break;
        case SymbolKind::variable: check_variable(symbol); break;
        case SymbolKind::enumeration: check_enum(symbol); break;
        case SymbolKind::structure: check_struct(symbol); break;
        case SymbolKind::method: check_signature(symbol); break;
    }
    open_enum_ = outer_enum;
    symbol.progress = Symbol::Progress::checked;
    --open_declarations_;
}

void Globals::check_constant(const Symbol& symbol) {
    Scope scope(program_);
    const Expr value = ExpressionChecker(*this, scope).constant((*symbol.declaration)[0], *symbol.node);
    Constant& constant = program_.constants[symbol.index];
    constant.type = value.type;
    constant.value = replacement(constant.name, value.type).value_or(value.value);
}

void Globals::check_variable(const Symbol& symbol) {
    Scope scope(program_);
    ExpressionChecker expressions(*this, scope);
    const Node& node = *symbol.node;
    Global& global = program_.globals[symbol.index];
    std::optional<Type> declared = declared_type((*symbol.declaration)[0]);
    if (!declared && !node.children.empty()) declared = expressions.created_type(node[0]);

    std::optional<Expr> value;
    if (declared && declared->element().kind() == TypeKind::object) {
        create_objects(expressions, *declared, node, global);
        if (declared->element().object() == ObjectKind::monitor) monitors_.push_back(symbol.index);
    } else {
        value = expressions.first_value_of(declared, node);
        global.type = value ? value->type : declared.value_or(Type{});
        if (global.type.kind() == TypeKind::object) refuse_second_name(typing_, node[0].span);
    }
    shared_scalars_ += scalar_count(program_, global.type);
    if (shared_scalars_ > limits::shared_scalars) {
        typing_.refuse(node.word_span, past_limit("the number of values in shared variables", limits::shared_scalars));
    }
    if (value) global.initial = first_value(program_, *value, node.span.begin);
    if (global.initial.empty()) global.initial.resize(scalar_count(program_, global.type));
}

void Globals::add_member(Symbol& symbol, const Node& member) const {
    if (!symbol.members.emplace(member.word, static_cast<int>(symbol.members.size())).second) {
        typing_.refuse(member.word_span,
                       in_ticks(symbol.node->word) + " already has a member " + in_ticks(member.word));
    }
}

void Globals::check_enum(Symbol& symbol) {
    Scope scope(program_);
    ExpressionChecker expressions(*this, scope);
    Value next = 0;
    for (const Node& member : symbol.node->children) {
        if (!member.children.empty()) {
            Expr given = expressions.value(member[0]);
            if (given.type.kind() == TypeKind::enumeration)
                given = typing_.cast(std::move(given), int_type, member[0].span);
            next = constant_value(program_, typing_.implicitly(std::move(given), int_type), "a member's value");
        }
        if (next > std::numeric_limits<std::int32_t>::max())
            typing_.refuse(member.span, "this is too large for an `int`");
        add_member(symbol, member);
        program_.enums[symbol.index].members.push_back({std::string(member.word), next++});
    }
}

void Globals::check_struct(Symbol& symbol) {
    StructType& structure = program_.structs[symbol.index];
    for (const Node& fields : symbol.node->children) {
        const Type type = type_of(fields[0]);
        if (type.is_array() || type.kind() == TypeKind::object || type.kind() == TypeKind::none || fields.is_const) {
            typing_.refuse(fields.span,
                           "a field is a number, a bool, an enum or a struct; declare arrays, objects and "
                           "constants outside the struct");
        }
        if (type.kind() == TypeKind::structure) symbol.nesting = std::max(symbol.nesting, symbol_of(type).nesting + 1);
        if (symbol.nesting > limits::nesting)
            typing_.refuse(fields.span, past_limit("the nesting of structs", limits::nesting));
        for (const Node& field : std::span(fields.children).subspan(1)) {
            if (!field.children.empty()) {
                typing_.refuse(field[0].span, "fields start at zero; give values with `new P { a = 1 }`");
            }
            add_member(symbol, field);
            structure.fields.push_back({std::string(field.word), type, fields.is_volatile});
            structure.scalars += scalar_count(program_, type);
            if (structure.scalars > limits::struct_scalars) {
                typing_.refuse(field.span, past_limit("the number of values in one struct", limits::struct_scalars));
            }
        }
    }
    if (structure.fields.empty()) typing_.refuse(symbol.node->word_span, "a struct needs at least one field");
}

void Globals::check_signature(const Symbol& symbol) {
    const Node& node = *symbol.node;
    Method& method = program_.methods[symbol.index];
    method.result = type_of(node[0]);
    if (method.result.is_array())
        typing_.refuse(node[0].span, "a method can't return an array; pass one for it to fill");
    for (const Node& parameter : std::span(node.children).subspan(1, node.children.size() - 2)) {
        const std::optional<Type> type = declared_type(parameter[0]);
        if (!type) typing_.refuse(parameter[0].span, "a parameter can't be `var`; name its type");
        if (!parameter.lead.empty() && (type->is_array() || type->kind() == TypeKind::object)) {
            typing_.refuse(parameter.span,
                           "arrays and objects are never copied or replaced; remove the " + in_ticks(parameter.lead));
        }
        const bool is_reference = !parameter.lead.empty() || type->is_array();
        method.body.locals.push_back({std::string(parameter.word), *type, parameter.word_span, is_reference});
        ++method.parameter_count;
    }
}

}  // namespace interleave::language
