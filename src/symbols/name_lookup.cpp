#include "src/symbols/name_lookup.h"

#include <algorithm>
#include <array>
#include <utility>

#include "src/symbols/unknown_names.h"
#include "src/symbols/world.h"

namespace interleave::csharp::tables {
namespace {

constexpr std::string_view hidden_namespace = "Interleave";
constexpr std::array<std::string_view, 8> library_usings{
    "System",           "System.Collections",     "System.Collections.Generic",      "System.Linq",
    "System.Threading", "System.Threading.Tasks", "System.Runtime.CompilerServices", hidden_namespace};

bool is_found(const Named& named) {
    return named.type || named.space;
}

const Type* parameter_named(const Types& parameters, std::size_t count, std::string_view name) {
    for (std::size_t i = 1; i <= count; ++i) {
        const Type* parameter = parameters[parameters.size() - i];
        if (parameter->parameter->name == name) return parameter;
    }
    return nullptr;
}

}  // namespace

bool is_published(const Definition* definition) {
    return definition->space != hidden_namespace && (definition->modifiers & (internal_modifier | file_modifier)) == 0;
}

const Type* NameLookup::type(const Node& syntax, const Surroundings& around) {
    return type(syntax, around, nullptr);
}

const Type* NameLookup::type(const Node& syntax, const Surroundings& around, const Scope* unseen) {
    switch (syntax.kind) {
        case Kind::keyword_type: return world_.known.keyword(syntax.text, syntax.place);
        case Kind::tuple_type: return tuple_type(syntax, around, unseen);
        case Kind::array_type: {
            const Type* element = type(*syntax.parts[0], around, unseen);
            if (element->kind == TypeKind::void_type)
                return world_.types.error({syntax.place, "an array can't hold `void`"});
            return world_.types.array(element, syntax.number);
        }
        case Kind::nullable_type: return world_.relations.nullable(type(*syntax.parts[0], around, unseen));
        case Kind::name:
        case Kind::member: {
            const Named named = resolve(syntax, around, unseen);
            if (named.type) return named.type;
            return world_.types.error({syntax.place, "`" + *named.space + "` is a namespace, but this needs a type"});
        }
        case Kind::left_out: return world_.types.error({syntax.place, left_out_cause(syntax.text)});
        default: return world_.types.error({syntax.place, "this needs to be a type"});
    }
}

const Type* NameLookup::tuple_type(const Node& syntax, const Surroundings& around, const Scope* unseen) {
    Types elements;
    std::vector<std::string_view> names;
    for (const Node* element : syntax.parts) {
        elements.push_back(type(*element->parts[0], around, unseen));
        if (elements.back()->kind == TypeKind::void_type)
            return world_.types.error({element->place, "a tuple can't hold `void`"});
        names.push_back(element->text);
    }
    return world_.known.tuple(syntax.place, std::move(elements), std::move(names));
}

// It gives an error type in place of nothing.
Named NameLookup::resolve(const Node& syntax, const Surroundings& around, const Scope* unseen) {
    if (syntax.kind == Kind::global_alias) return {.space = ""};
    if (syntax.kind != Kind::name && syntax.kind != Kind::member) return {type(syntax, around, unseen)};
    const auto failure = [&](std::string cause) { return Named{world_.types.error({syntax.place, std::move(cause)})}; };
    const bool is_qualified = syntax.kind == Kind::member;
    const Named outer = is_qualified ? resolve(*syntax.parts[0], around, unseen) : Named{};
    Types arguments;
    for (std::size_t i = is_qualified ? 1 : 0; i < syntax.parts.size(); ++i) {
        if (!syntax.parts[i]) return failure(left_out_cause("a generic type without its arguments"));
        arguments.push_back(type(*syntax.parts[i], around, unseen));
        if (arguments.back()->kind == TypeKind::void_type) return failure("`void` can't be a type argument");
    }
    Named found =
        is_qualified
            ? find_in(outer, syntax.text, arguments, around)
            : search({syntax.text, arguments, around, world_.declarations.scope_of(around.space), syntax.place},
                     unseen);
    if (is_found(found)) return found;
    if (outer.type)
        return failure("`" + name_of(outer.type) + "` has no type `" + std::string(syntax.text) +
                       "` that this code can use");
    return failure(explain_unknown(world_.declarations, syntax.text, arguments.size()));
}

Named NameLookup::find(std::string_view name, const Types& arguments, const Surroundings& around) {
    return search({name, arguments, around, world_.declarations.scope_of(around.space), {}}, nullptr);
}

Named NameLookup::find_in(const Named& outer, std::string_view name, const Types& arguments,
                          const Surroundings& around) {
    const Query query{name, arguments, around, world_.declarations.scope_of(around.space), {}};
    if (outer.type) return {is_error(outer.type) ? outer.type : in_type(outer.type, query)};
    return outer.space ? in_namespace(*outer.space, query) : Named{};
}

Named NameLookup::search(const Query& query, const Scope* unseen) {
    const bool is_plain = query.arguments.empty();
    if (is_plain) {
        if (const auto alias = query.from.aliases.find(query.name); alias != query.from.aliases.end())
            return {alias->second};
        const Types& parameters = query.around.type_parameters;
        if (const Type* found = parameter_named(parameters, parameters.size(), query.name)) return {found};
    }
    for (const Definition* outer = query.around.definition; outer; outer = outer->outer) {
        const Type* found = is_plain ? parameter_named(outer->type_parameters, arity_of(outer), query.name) : nullptr;
        if (!found) found = in_type(outer->self, query);
        if (found) return {found};
    }
    for (const Scope* scope = &query.from; scope; scope = scope->outer) {
        Named found = in_namespace(scope->space, query);
        if (!is_found(found) && scope != unseen) found = in_directives(*scope, query);
        if (is_found(found)) return found;
    }
    return {};
}

const Type* NameLookup::in_type(const Type* owner, const Query& query) {
    const auto declared_in = [&](const Type* holder) -> const Type* {
        const Definition* nested =
            world_.declarations.nested_type(holder->definition, query.name, query.arguments.size());
        if (!nested || !world_.members.is_accessible(nested, query.around)) return nullptr;
        Types arguments = holder->arguments;
        arguments.insert(arguments.end(), query.arguments.begin(), query.arguments.end());
        return world_.types.instance(nested, std::move(arguments));
    };
    if (!owner->definition) return nullptr;
    if (const Type* own = declared_in(owner)) return own;
    for (const Type* ancestor : world_.relations.written_ancestors(owner->definition)) {
        if (!world_.declarations.nested_type(ancestor->definition, query.name, query.arguments.size())) continue;
        const Type* holder = world_.types.within(ancestor, owner);
        if (const Type* inherited = is_error(holder) ? holder : declared_in(holder)) return inherited;
    }
    return nullptr;
}

const Type* NameLookup::users_in(std::string_view space, const Query& query) {
    if (query.from.author != Author::user) return nullptr;
    const Definition* found =
        world_.declarations.user_type(space, query.name, query.arguments.size(), query.from.source);
    return found ? world_.types.instance(found, query.arguments) : nullptr;
}

const Type* NameLookup::libraries_in(std::string_view space, const Query& query) {
    const Definition* found = world_.declarations.library_type(space, query.name, query.arguments.size());
    if (!found || (query.from.author == Author::user && !is_published(found))) return nullptr;
    return world_.types.instance(found, query.arguments);
}

Named NameLookup::in_namespace(std::string_view space, const Query& query) {
    if (const Type* found = users_in(space, query)) return {found};
    if (const Type* found = libraries_in(space, query)) return {found};
    if (!query.arguments.empty()) return {};
    std::string inner = qualified(space, query.name);
    bool exists = world_.declarations.index().has_namespace(inner);
    if (query.from.author == Author::user) {
        exists = (exists && inner != hidden_namespace) || world_.declarations.is_user_namespace(inner) ||
                 is_dotnet_namespace(inner);
    }
    return exists ? Named{.space = std::move(inner)} : Named{};
}

Named NameLookup::in_directives(const Scope& scope, const Query& query) {
    if (query.arguments.empty()) {
        for (const UsingSyntax* directive : directives_of(scope)) {
            if (directive->alias == query.name) return resolve(*directive->target, {scope.syntax}, &scope);
        }
    }
    const Imports& imports = imports_of(scope);
    Types found;
    const auto add = [&](const Type* candidate) {
        if (candidate && std::find(found.begin(), found.end(), candidate) == found.end()) found.push_back(candidate);
    };
    for (const std::string& space : imports.spaces) add(users_in(space, query));
    for (const Type* owner : imports.statics) add(in_type(owner, query));
    // A user's type hides the library's of its name.
    if (found.empty()) {
        for (const std::string& space : imports.spaces) add(libraries_in(space, query));
    }
    if (found.empty()) return {};
    if (found.size() == 1 || scope.author != Author::user || !found[0]->definition || !found[1]->definition)
        return {found[0]};
    const auto full_name = [](const Type* candidate) {
        return qualified(candidate->definition->space, name_of(candidate));
    };
    return {world_.types.error(
        {query.place.source ? query.place : found[0]->definition->parts[0]->place,
         "`" + std::string(query.name) + "` may mean `" + full_name(found[0]) + "` or `" + full_name(found[1]) + "`"})};
}

std::vector<const UsingSyntax*> NameLookup::directives_of(const Scope& scope) {
    std::vector<const UsingSyntax*> directives;
    const bool sees_global = !scope.outer && scope.author == Author::user;
    if (sees_global) directives = world_.declarations.global_usings();
    if (!scope.syntax) return directives;
    for (const UsingSyntax& directive : scope.syntax->usings) {
        if (!sees_global || !directive.is_global) directives.push_back(&directive);
    }
    return directives;
}

const NameLookup::Imports& NameLookup::imports_of(const Scope& scope) {
    // The entry is filled in as it goes, since a `using static` may need a base class that is named in this scope.
    const auto [entry, is_new] = imports_.try_emplace(&scope);
    Imports& imports = entry->second;
    if (!is_new) return imports;
    if (!scope.outer && scope.author == Author::user)
        imports.spaces.assign(project_usings_.begin(), project_usings_.end());
    if (!scope.outer && scope.author != Author::user)
        imports.spaces.assign(library_usings.begin(), library_usings.end());
    const std::vector<const UsingSyntax*> directives = directives_of(scope);
    for (const bool statics : {false, true}) {
        for (const UsingSyntax* directive : directives) {
            if (!directive->alias.empty() || directive->is_static != statics) continue;
            const Named target = resolve(*directive->target, {scope.syntax}, &scope);
            const auto add = [](auto& list, const auto& item) {
                if (std::find(list.begin(), list.end(), item) == list.end()) list.push_back(item);
            };
            if (!statics && target.space) add(imports.spaces, *target.space);
            if (statics && target.type && target.type->definition) add(imports.statics, target.type);
        }
    }
    return imports;
}

Types NameLookup::static_imports(const Surroundings& around) {
    Types all;
    for (const Scope* scope = &world_.declarations.scope_of(around.space); scope; scope = scope->outer) {
        for (const Type* owner : imports_of(*scope).statics) {
            if (std::find(all.begin(), all.end(), owner) == all.end()) all.push_back(owner);
        }
    }
    return all;
}

void NameLookup::add_extensions(const Type* owner, std::string_view name, const Surroundings& around,
                                std::vector<MemberUse>& group) {
    for (const Member* member : world_.members.named(owner->definition, name)) {
        if (member->kind != MemberKind::method || !member->is_static() || !member->syntax) continue;
        const std::vector<ParameterSyntax>& parameters = member->syntax->parameters;
        if (parameters.empty() || (parameters[0].modifiers & this_modifier) == 0) continue;
        const MemberUse use{member, owner, {}};
        if (world_.members.is_accessible(member, around) && std::find(group.begin(), group.end(), use) == group.end()) {
            group.push_back(use);
        }
    }
}

void NameLookup::add_extensions(std::string_view space, std::string_view name, const Surroundings& around,
                                std::vector<MemberUse>& group) {
    const Scope& from = world_.declarations.scope_of(around.space);
    const bool is_user = from.author == Author::user;
    if (is_user) {
        for (const Definition* owner : world_.declarations.extension_classes(space, name, Author::user)) {
            const bool is_elsewhere =
                (owner->modifiers & file_modifier) != 0 && owner->parts[0]->place.source != from.source;
            if (!is_elsewhere) add_extensions(owner->self, name, around, group);
        }
    }
    for (const Definition* owner : world_.declarations.extension_classes(space, name, Author::library)) {
        if (!is_user || is_published(owner)) add_extensions(owner->self, name, around, group);
    }
}

std::vector<std::vector<MemberUse>> NameLookup::extensions(std::string_view name, const Surroundings& around) {
    std::vector<std::vector<MemberUse>> groups;
    for (const Scope* scope = &world_.declarations.scope_of(around.space); scope; scope = scope->outer) {
        std::vector<MemberUse> declared;
        std::vector<MemberUse> imported;
        add_extensions(scope->space, name, around, declared);
        const Imports& imports = imports_of(*scope);
        for (const std::string& space : imports.spaces) add_extensions(space, name, around, imported);
        for (const Type* owner : imports.statics) add_extensions(owner, name, around, imported);
        if (!declared.empty()) groups.push_back(std::move(declared));
        if (!imported.empty()) groups.push_back(std::move(imported));
    }
    return groups;
}

}  // namespace interleave::csharp::tables
