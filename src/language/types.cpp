// Makes each type once.
#include "src/language/types.h"

#include <map>
#include <tuple>
#include <utility>

namespace interleave {

struct TypeTable::Descriptions {
    using Key = std::tuple<TypeKind, ObjectKind, int, int, std::vector<const TypeDescription*>>;
    struct Entry {
        TypeDescription description;
        std::vector<Type> arguments;  // that the description views
    };
    std::map<Key, Entry> entries;
};

TypeTable::TypeTable() : descriptions_(std::make_shared<Descriptions>()) {}

Type TypeTable::array_of(Type element, int length) {
    return interned({.kind = TypeKind::array, .length = length}, {element});
}

Type TypeTable::declared(TypeKind kind, int index) {
    return interned({.kind = kind, .index = index}, {});
}

Type TypeTable::object(ObjectKind kind, std::vector<Type> arguments) {
    return interned({.kind = TypeKind::object, .object = kind}, std::move(arguments));
}

Type TypeTable::interned(TypeDescription description, std::vector<Type> arguments) {
    std::vector<const TypeDescription*> parts;
    for (const Type argument : arguments) parts.push_back(argument.description_);
    const auto [found, is_new] = descriptions_->entries.try_emplace(
        {description.kind, description.object, description.index, description.length, std::move(parts)});
    Descriptions::Entry& entry = found->second;
    if (is_new) {
        entry = {description, std::move(arguments)};
        entry.description.arguments = entry.arguments;
    }
    return Type(&entry.description);
}

}  // namespace interleave
