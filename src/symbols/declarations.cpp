#include "src/symbols/declarations.h"

#include <algorithm>
#include <utility>

#include "src/csharp/parse.h"
#include "src/symbols/specials.h"

namespace interleave::csharp::tables {
namespace {

Special special_of(const Definition& definition) {
    if (!definition.is_library || definition.outer || definition.space != "System") return Special::none;
    const std::size_t arity = definition.type_parameters.size();
    if (definition.name == "Nullable" && arity == 1) return Special::nullable;
    if (definition.name == "ValueTuple" && arity >= 1 && arity <= longest_library_tuple) return Special::tuple;
    for (const SpecialName& known : special_names) {
        if (known.name == definition.name && arity == 0) return known.special;
    }
    return Special::none;
}

bool is_constrained(const TypeParameterSyntax& parameter) {
    return parameter.is_class || parameter.is_struct || parameter.has_new || !parameter.constraints.empty();
}

// The only file that sees it, if it is marked `file`.
const Source* confinement_of(const TypeSyntax& part) {
    return (part.modifiers & file_modifier) != 0 ? part.place.source : nullptr;
}

}  // namespace

std::string qualified(std::string_view space, std::string_view name) {
    return space.empty() ? std::string(name) : std::string(space).append(".").append(name);
}

std::size_t arity_of(const Definition* definition) {
    return definition->parts[0]->type_parameters.size();
}

Declarations::Declarations(TypeTable& types, std::span<const EmbeddedFile> library, std::vector<Problem>& problems)
    : types_(types), problems_(problems), index_(library) {}

const Scope& Declarations::add_scope(const NamespaceSyntax* syntax, const FileSyntax& file, Author author) {
    if (const auto found = scopes_.find(syntax); found != scopes_.end()) return found->second;
    Scope scope{.syntax = syntax, .source = &file.source, .author = author};
    if (syntax->outer) {
        scope.outer = &add_scope(syntax->outer, file, author);
        scope.space = qualified(scope.outer->space, syntax->name);
        if (author == Author::user) user_spaces_.insert(scope.space);
    }
    return scopes_[syntax] = std::move(scope);
}

const Scope& Declarations::scope_of(const NamespaceSyntax* syntax) const {
    const auto found = scopes_.find(syntax);
    return found == scopes_.end() ? top_ : found->second;
}

void Declarations::add_file(const FileSyntax& file, Author author) {
    for (const NamespaceSyntax& space : file.namespaces) add_scope(&space, file, author);
    if (author == Author::compiler) return;
    for (const TypeSyntax* type : file.types) declare(*type, nullptr);
}

void Declarations::add_user_file(const FileSyntax& file) {
    add_file(file, Author::user);
    for (const UsingSyntax& directive : file.root->usings) {
        if (directive.is_global) global_usings_.push_back(&directive);
    }
}

void Declarations::add_user_type(const TypeSyntax& part) {
    declare(part, nullptr);
}

const TypeSyntax& Declarations::parse_generated(const std::string& text, Aliases aliases) {
    const FileSyntax& file = *parsed_.emplace_back(parse_file("generated code", text));
    add_file(file, Author::compiler);
    scopes_.at(file.root).aliases = std::move(aliases);
    return *file.types.at(0);
}

Definition& Declarations::define_generated(const std::string& text) {
    const TypeSyntax& syntax = parse_generated(text, {});
    Definition& definition = define(syntax, nullptr);
    scopes_.at(syntax.space).aliases["__Self"] = definition.self;
    return definition;
}

void Declarations::load(std::span<const LibraryIndex::Entry> entries, std::string_view space) {
    for (const LibraryIndex::Entry& entry : entries) {
        if (entry.space != space || !loaded_.insert(entry.file).second) continue;
        const FileSyntax& file =
            *parsed_.emplace_back(parse_file(std::string(entry.file->path), entry.file->bytes, Dialect::modelling));
        add_file(file, Author::library);
        for (const TypeSyntax* type : file.types) {
            if ((type->modifiers & partial_modifier) != 0) load(index_.types_named(type->name), space);
        }
    }
}

void Declarations::declare(const TypeSyntax& part, const Definition* outer) {
    if (part.category == Category::extension) return;
    const Scope& scope = scope_of(part.space);
    ByName& table = outer ? nested_[outer] : scope.author == Author::user ? user_types_ : library_types_;
    Definitions& namesakes = table[part.name];
    const auto earlier = std::find_if(namesakes.begin(), namesakes.end(), [&](const Definition* other) {
        return other->space == scope.space && arity_of(other) == part.type_parameters.size() &&
               confinement_of(*other->parts[0]) == confinement_of(part);
    });
    const Definition* definition = nullptr;
    if (earlier == namesakes.end()) {
        definition = namesakes.emplace_back(&define(part, outer));
        if (scope.author == Author::user) users_.push_back(definition);
    } else if (definition = *earlier; (part.modifiers & definition->modifiers & partial_modifier) != 0 &&
                                      part.category == definition->category) {
        merge(*editable_.at(definition), part);
    } else {
        problems_.push_back({part.place, "the type `" + std::string(part.name) +
                                             "` is already declared; the parts of one type must all be `partial`"});
        return;
    }
    if (!outer) note_extensions(part, definition);
    for (const TypeSyntax* nested : part.nested) declare(*nested, definition);
}

Definition& Declarations::define(const TypeSyntax& part, const Definition* outer) {
    const Scope& scope = scope_of(part.space);
    Definition& definition = definitions_.emplace_back();
    editable_[&definition] = &definition;
    definition.name = part.name;
    definition.space = scope.space;
    definition.category = part.category;
    definition.modifiers = part.modifiers;
    definition.is_record = part.is_record;
    definition.is_library = scope.author == Author::library;
    definition.outer = outer;
    definition.parts = {&part};
    if (outer) definition.type_parameters = outer->type_parameters;
    const Types own = new_parameters(part.type_parameters, {part.space, outer, {}}, nullptr);
    definition.type_parameters.insert(definition.type_parameters.end(), own.begin(), own.end());
    definition.special = special_of(definition);
    definition.self = types_.instance(&definition, definition.type_parameters);
    return definition;
}

void Declarations::merge(Definition& definition, const TypeSyntax& part) {
    definition.parts.push_back(&part);
    definition.modifiers |= part.modifiers;
    const std::size_t first = definition.type_parameters.size() - part.type_parameters.size();
    for (std::size_t i = 0; i < part.type_parameters.size(); ++i) {
        if (!is_constrained(part.type_parameters[i])) continue;
        types_.redeclare(definition.type_parameters[first + i], part.type_parameters[i]);
        homes_.at(definition.type_parameters[first + i]).around.space = part.space;
    }
}

Types Declarations::new_parameters(const std::vector<TypeParameterSyntax>& syntax, Surroundings around,
                                   const Member* method) {
    Types parameters;
    for (const TypeParameterSyntax& parameter : syntax) parameters.push_back(types_.new_parameter(parameter));
    around.type_parameters.insert(around.type_parameters.end(), parameters.begin(), parameters.end());
    for (const Type* parameter : parameters) homes_[parameter] = {around, method};
    return parameters;
}

void Declarations::note_extensions(const TypeSyntax& part, const Definition* definition) {
    for (const MemberSyntax* member : part.members) {
        const bool has_this = !member->parameters.empty() && (member->parameters[0].modifiers & this_modifier) != 0;
        if (!has_this && part.category != Category::extension) continue;
        Definitions& classes = extension_classes_[member->name];
        if (std::find(classes.begin(), classes.end(), definition) == classes.end()) classes.push_back(definition);
    }
    for (const TypeSyntax* nested : part.nested) {
        if (nested->category == Category::extension) note_extensions(*nested, definition);
    }
}

const Definition* Declarations::user_type(std::string_view space, std::string_view name, std::size_t arity,
                                          const Source* from) const {
    const auto found = user_types_.find(name);
    if (found == user_types_.end()) return nullptr;
    const Definition* shared = nullptr;
    for (const Definition* definition : found->second) {
        if (definition->space != space || arity_of(definition) != arity) continue;
        const Source* confinement = confinement_of(*definition->parts[0]);
        if (!confinement) shared = definition;
        if (confinement && confinement == from) return definition;
    }
    return shared;
}

const Definition* Declarations::library_type(std::string_view space, std::string_view name, std::size_t arity) {
    load(index_.types_named(name), space);
    const auto found = library_types_.find(name);
    if (found == library_types_.end()) return nullptr;
    for (const Definition* definition : found->second) {
        if (definition->space == space && arity_of(definition) == arity) return definition;
    }
    return nullptr;
}

Definitions Declarations::library_types(std::string_view name) {
    for (const LibraryIndex::Entry& entry : index_.types_named(name)) load({&entry, 1}, entry.space);
    const auto found = library_types_.find(name);
    return found == library_types_.end() ? Definitions() : found->second;
}

const Definition* Declarations::nested_type(const Definition* outer, std::string_view name, std::size_t arity) const {
    const auto table = nested_.find(outer);
    if (table == nested_.end()) return nullptr;
    const auto found = table->second.find(name);
    if (found == table->second.end()) return nullptr;
    for (const Definition* definition : found->second) {
        if (arity_of(definition) == arity) return definition;
    }
    return nullptr;
}

Definitions Declarations::extension_classes(std::string_view space, std::string_view name, Author author) {
    if (author == Author::library) load(index_.extensions_named(name), space);
    Definitions classes;
    const auto found = extension_classes_.find(name);
    if (found == extension_classes_.end()) return classes;
    for (const Definition* definition : found->second) {
        if (definition->space == space && definition->is_library == (author == Author::library)) {
            classes.push_back(definition);
        }
    }
    return classes;
}

}  // namespace interleave::csharp::tables
