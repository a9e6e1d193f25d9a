#include "src/symbols/type_table.h"

#include <algorithm>
#include <functional>
#include <utility>

namespace interleave::csharp::tables {
namespace {

// It ends a generic method that calls itself with ever larger types.
constexpr std::size_t largest_type = 500;

// Where the user, if possible, declares something that the type mentions.
Place place_within(const Type& type) {
    Place place;
    if (type.definition && !type.definition->parts.empty()) {
        place = type.definition->parts[0]->place;
        if (!type.definition->is_library) return place;
    }
    if (type.arguments.empty()) return place;
    const Place inner = place_within(*type.arguments[0]);
    return inner.source ? inner : place;
}

}  // namespace

std::size_t TypeTable::Hash::operator()(const Type* type) const {
    std::size_t hash = std::hash<const void*>{}(type->definition) + static_cast<std::size_t>(type->rank);
    for (const Type* argument : type->arguments) hash = hash * 31 + std::hash<const void*>{}(argument);
    for (const std::string_view name : type->element_names) hash = hash * 31 + std::hash<std::string_view>{}(name);
    return hash;
}

bool TypeTable::Same::operator()(const Type* first, const Type* second) const {
    return first->definition == second->definition && first->rank == second->rank &&
           first->arguments == second->arguments && first->element_names == second->element_names;
}

TypeTable::TypeTable() : void_(&add({.kind = TypeKind::void_type}, 1)) {}

Type& TypeTable::add(Type type, std::size_t size) {
    Type& added = types_.emplace_back(std::move(type));
    added.erased = &added;
    sizes_[&added] = size;
    return added;
}

const Type* TypeTable::error(Problem problem) {
    return &add({.kind = TypeKind::error, .problem = std::move(problem)}, 1);
}

const Type* TypeTable::instance(const Definition* definition, Types arguments, std::vector<std::string_view> names) {
    if (std::all_of(names.begin(), names.end(), [](std::string_view name) { return name.empty(); })) names.clear();
    return intern({.kind = TypeKind::named,
                   .definition = definition,
                   .arguments = std::move(arguments),
                   .element_names = std::move(names)});
}

const Type* TypeTable::array(const Type* element, int rank) {
    return intern({.kind = TypeKind::array, .arguments = {element}, .rank = rank});
}

const Type* TypeTable::new_parameter(const TypeParameterSyntax& syntax) {
    Type& type = add({.kind = TypeKind::parameter, .is_open = true, .parameter = &syntax}, 1);
    parameters_[&type] = &type;
    return &type;
}

void TypeTable::redeclare(const Type* parameter, const TypeParameterSyntax& syntax) {
    parameters_.at(parameter)->parameter = &syntax;
}

const Type* TypeTable::intern(Type type) {
    if (const auto found = interned_.find(&type); found != interned_.end()) return *found;
    std::size_t size = 1;
    Type plain{.kind = type.kind, .definition = type.definition, .rank = type.rank};
    for (const Type* argument : type.arguments) {
        if (is_error(argument)) return argument;
        size += sizes_.at(argument);
        type.is_open |= argument->is_open;
        plain.arguments.push_back(argument->erased);
    }
    const bool is_declared = type.definition && type.arguments == type.definition->type_parameters;
    if (size > largest_type && !is_declared) {
        return error({place_within(type), "a generic type here grows to more than " + std::to_string(largest_type) +
                                              " parts; does something use itself with ever larger type arguments?"});
    }
    for (std::string_view& name : type.element_names) name = *element_names_.emplace(name).first;
    const Type* erased = Same{}(&type, &plain) ? nullptr : intern(std::move(plain));
    Type& added = add(std::move(type), size);
    if (erased) added.erased = erased;
    interned_.insert(&added);
    return &added;
}

const Type* TypeTable::substitute(const Type* type, const Types& parameters, const Types& arguments) {
    if (!type || !type->is_open) return type;
    if (type->kind == TypeKind::parameter) {
        const auto at =
            static_cast<std::size_t>(std::find(parameters.begin(), parameters.end(), type) - parameters.begin());
        return at < parameters.size() && at < arguments.size() ? arguments[at] : type;
    }
    Type result{
        .kind = type->kind, .definition = type->definition, .element_names = type->element_names, .rank = type->rank};
    result.arguments.reserve(type->arguments.size());
    for (const Type* argument : type->arguments)
        result.arguments.push_back(substitute(argument, parameters, arguments));
    return intern(std::move(result));
}

const Type* TypeTable::within(const Type* type, const Type* owner) {
    return owner->definition ? substitute(type, owner->definition->type_parameters, owner->arguments) : type;
}

}  // namespace interleave::csharp::tables
