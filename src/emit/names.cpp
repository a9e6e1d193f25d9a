// The names that traces and System.Type give to types and functions.
#include "src/emit/names.h"

namespace interleave::emit {
namespace {

std::string with_arity(const csharp::Definition& definition) {
    const std::size_t inherited = definition.outer != nullptr ? definition.outer->type_parameters.size() : 0;
    const std::size_t own = definition.type_parameters.size() - inherited;
    return std::string(definition.name) + (own > 0 ? "`" + std::to_string(own) : "");
}

std::string qualified(const csharp::Definition& definition) {
    if (definition.outer != nullptr) return qualified(*definition.outer) + "+" + with_arity(definition);
    return (definition.space.empty() ? "" : definition.space + ".") + with_arity(definition);
}

std::string brackets_of(const Type* array) {
    return "[" + std::string(array->rank - 1, ',') + "]";
}

}  // namespace

std::string short_name_of(const Type* type) {
    if (type->kind == TypeKind::array) return short_name_of(type->arguments[0]) + brackets_of(type);
    if (type->kind == TypeKind::void_type) return "Void";
    return type->kind == TypeKind::named ? with_arity(*type->definition) : name_of(type);
}

std::string full_name_of(const Type* type) {
    if (type->kind == TypeKind::array) return full_name_of(type->arguments[0]) + brackets_of(type);
    if (type->kind == TypeKind::void_type) return "System.Void";
    if (type->kind != TypeKind::named) return name_of(type);
    std::string arguments;
    for (const Type* argument : type->arguments) arguments += (arguments.empty() ? "[" : ",") + full_name_of(argument);
    return qualified(*type->definition) + arguments + (arguments.empty() ? "" : "]");
}

std::string function_name(const MemberUse& use, const Body* nested) {
    while (nested != nullptr && nested->is_coroutine) nested = nested->outer;
    if (nested != nullptr && nested->outer != nullptr) {
        return nested->name.empty() ? "lambda in " + function_name(use, nullptr) : std::string(nested->name);
    }
    const Member& member = use.member->parent != nullptr ? *use.member->parent : *use.member;
    const std::string owner = name_of(use.owner);
    if (member.kind == MemberKind::constructor) return (member.is_static() ? "static " : "new ") + owner;
    return owner + "." + std::string(member.name == "<Main>" ? "Main" : member.name);
}

}  // namespace interleave::emit
