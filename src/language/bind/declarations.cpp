// Binds one of GLOBAL's declarations, all but the body of a method.
#include "src/language/bind/declarations.h"

#include <algorithm>
#include <limits>
#include <span>
#include <utility>

#include "src/language/bind/creation.h"
#include "src/language/bind/evaluate.h"
#include "src/language/bind/expressions.h"
#include "src/language/bind/replacements.h"
#include "src/language/bind/shared_objects.h"
#include "src/language/bind/type_names.h"
#include "src/language/limits.h"
#include "src/language/value_text.h"

namespace interleave::language {
namespace {

void bind_global_constant(Globals& globals, const Symbol& symbol, Program& program) {
    Scope scope(program);
    const Expr value = bind_constant({globals, scope}, (*symbol.declaration)[0], *symbol.node);
    Constant& constant = program.constants[symbol.index];
    constant.type = value.type;
    constant.value = globals.replacements().value_of(globals, constant.name, value.type).value_or(value.value);
}

void bind_variable(Globals& globals, const Symbol& symbol, Program& program) {
    Scope scope(program);
    const Context in{globals, scope};
    const Node& node = *symbol.node;
    Global& global = program.globals[symbol.index];
    std::optional<Type> declared = bind_declared_type(globals, (*symbol.declaration)[0]);
    if (!declared && !node.children.empty()) declared = created_type(in, node[0]);

    std::optional<Expr> value;
    if (declared && declared->element().kind() == TypeKind::object) {
        create_objects(in, *declared, node, global);
        if (declared->element().object() == ObjectKind::monitor) globals.note_monitor(symbol.index);
    } else {
        value = bind_first_value(in, declared, node);
        global.type = value ? value->type : declared.value_or(Type{});
        if (global.type.kind() == TypeKind::object) refuse_second_name(globals.typing(), node[0].span);
    }
    globals.count_shared_scalars(node.word_span, scalar_count(program, global.type));
    if (value) global.initial = first_value(program, *value, node.span.begin);
    if (global.initial.empty()) global.initial.resize(scalar_count(program, global.type));
}

void add_member(Globals& globals, Symbol& symbol, const Node& member) {
    if (!symbol.members.emplace(member.word, static_cast<int>(symbol.members.size())).second) {
        globals.typing().refuse(member.word_span,
                                in_ticks(symbol.node->word) + " already has a member " + in_ticks(member.word));
    }
}

void bind_enum(Globals& globals, Symbol& symbol, Program& program) {
    Scope scope(program);
    const Context in{globals, scope};
    Value next = 0;
    for (const Node& member : symbol.node->children) {
        if (!member.children.empty()) {
            Expr given = bind_value(in, member[0]);
            if (given.type.kind() == TypeKind::enumeration)
                given = globals.typing().cast(std::move(given), int_type, member[0].span);
            next = constant_value(program, globals.typing().implicitly(std::move(given), int_type), "a member's value");
        }
        if (next > std::numeric_limits<std::int32_t>::max())
            globals.typing().refuse(member.span, "this is too large for an `int`");
        add_member(globals, symbol, member);
        program.enums[symbol.index].members.push_back({std::string(member.word), next++});
    }
}

void bind_struct(Globals& globals, Symbol& symbol, Program& program) {
    StructType& structure = program.structs[symbol.index];
    for (const Node& fields : symbol.node->children) {
        const Type type = bind_type(globals, fields[0]);
        if (type.is_array() || type.kind() == TypeKind::object || type.kind() == TypeKind::none || fields.is_const) {
            globals.typing().refuse(fields.span,
                                    "a field is a number, a bool, an enum or a struct; declare arrays, objects and "
                                    "constants outside the struct");
        }
        if (type.kind() == TypeKind::structure)
            symbol.nesting = std::max(symbol.nesting, globals.symbol_of(type).nesting + 1);
        if (symbol.nesting > limits::nesting)
            globals.typing().refuse(fields.span, past_limit("the nesting of structs", limits::nesting));
        for (const Node& field : std::span(fields.children).subspan(1)) {
            if (!field.children.empty()) {
                globals.typing().refuse(field[0].span, "fields start at zero; give values with `new P { a = 1 }`");
            }
            add_member(globals, symbol, field);
            structure.fields.push_back({std::string(field.word), type, fields.is_volatile});
            structure.scalars += scalar_count(program, type);
            if (structure.scalars > limits::struct_scalars) {
                globals.typing().refuse(field.span,
                                        past_limit("the number of values in one struct", limits::struct_scalars));
            }
        }
    }
    if (structure.fields.empty()) globals.typing().refuse(symbol.node->word_span, "a struct needs at least one field");
}

void bind_signature(Globals& globals, const Symbol& symbol, Program& program) {
    const Node& node = *symbol.node;
    Method& method = program.methods[symbol.index];
    method.result = bind_type(globals, node[0]);
    if (method.result.is_array())
        globals.typing().refuse(node[0].span, "a method can't return an array; pass one for it to fill");
    for (const Node& parameter : std::span(node.children).subspan(1, node.children.size() - 2)) {
        const std::optional<Type> type = bind_declared_type(globals, parameter[0]);
        if (!type) globals.typing().refuse(parameter[0].span, "a parameter can't be `var`; name its type");
        if (!parameter.lead.empty() && (type->is_array() || type->kind() == TypeKind::object)) {
            globals.typing().refuse(parameter.span, "arrays and objects are never copied or replaced; remove the " +
                                                        in_ticks(parameter.lead));
        }
        const bool is_reference = !parameter.lead.empty() || type->is_array();
        method.body.locals.push_back({std::string(parameter.word), *type, parameter.word_span, is_reference});
        ++method.parameter_count;
    }
}

}  // namespace

void bind_declaration(Globals& globals, Symbol& symbol, Program& program) {
    switch (symbol.kind) {
        case SymbolKind::constant: bind_global_constant(globals, symbol, program); break;
        case SymbolKind::variable: bind_variable(globals, symbol, program); break;
        case SymbolKind::enumeration: bind_enum(globals, symbol, program); break;
        case SymbolKind::structure: bind_struct(globals, symbol, program); break;
        case SymbolKind::method: bind_signature(globals, symbol, program); break;
    }
}

}  // namespace interleave::language
