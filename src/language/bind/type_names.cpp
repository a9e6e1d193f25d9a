// Finds the type that a name, with its brackets, stands for.
#include "src/language/bind/type_names.h"

#include "src/language/catalog.h"
#include "src/language/left_out.h"
#include "src/language/value_text.h"

namespace interleave::language {
namespace {

Type collection_type(Globals& globals, const Node& node, ObjectKind object) {
    const std::string example = in_ticks(std::string(node.word) + "<int>");
    if (node.children.empty()) globals.typing().refuse(node.span, "say what it holds, as in " + example);
    const Type item = bind_type(globals, node[0]);
    if (item.kind() == TypeKind::none || item.kind() == TypeKind::object) {
        globals.typing().refuse(node[0].span, "a collection holds numbers, bools, enums or structs, as in " + example);
    }
    return globals.types().object(object, {item});
}

Type named_type(Globals& globals, const Node& node) {
    for (const TypeDescription& keyword : keyword_types) {
        if (type_text(globals.program(), Type::of(keyword.kind)) == node.word) return Type::of(keyword.kind);
    }
    if (const auto object = object_named(node.word)) {
        return facts_of(*object).is_collection ? collection_type(globals, node, *object)
                                               : globals.types().object(*object);
    }
    if (const Symbol* symbol = globals.declared(node.word)) {
        // An enum's members may be cast to it while it is being bound.
        if (symbol->kind == SymbolKind::enumeration)
            return globals.types().declared(TypeKind::enumeration, symbol->index);
        if (symbol->kind != SymbolKind::structure) {
            globals.typing().refuse(node.word_span,
                                    in_ticks(node.word) + " is no type; is a `;` or an operator missing after it?");
        }
        return globals.types().declared(TypeKind::structure, globals.find(node.word, node.word_span)->index);
    }
    if (const auto cause = left_out_cause(node.word)) globals.typing().refuse(node.word_span, *cause);
    if (node.word == "var")
        globals.typing().refuse(node.word_span, "`var` is only for a variable with a value; name the type");
    if (const auto cause = left_out_as_type(node.word)) globals.typing().refuse(node.span, *cause);
    Names known = globals.names_of({SymbolKind::enumeration, SymbolKind::structure});
    for (const CatalogEntry& entry : catalog()) {
        const bool starts_statement = entry.name == "var" || entry.name == "return" || entry.name == "const";
        if (entry.kind == EntryKind::type || entry.kind == EntryKind::object || starts_statement)
            known.push_back(entry.name);
    }
    globals.typing().refuse(node.word_span, "unknown type " + in_ticks(node.word) + did_you_mean(node.word, known));
}

}  // namespace

Type bind_type(Globals& globals, const Node& node) {
    Type type = named_type(globals, node);
    const bool is_collection = !type.arguments().empty();
    if (!is_collection && !node.children.empty())
        globals.typing().refuse(node.span, in_ticks(node.word) + " takes no `<...>`");
    if (node.is_array && type.kind() == TypeKind::none)
        globals.typing().refuse(node.span, "there are no arrays of `void`");
    if (node.is_array) type = globals.types().array_of(type, Type::any_length);
    return type;
}

std::optional<Type> bind_declared_type(Globals& globals, const Node& node) {
    if (node.word == "var" && !node.is_array && node.children.empty()) return std::nullopt;
    const Type type = bind_type(globals, node);
    if (type.kind() == TypeKind::none)
        globals.typing().refuse(node.span, "`void` is only for a method that gives no value");
    return type;
}

}  // namespace interleave::language
