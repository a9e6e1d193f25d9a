// Looks things up in the language's table.
#include "src/language/catalog.h"

#include <map>
#include <stdexcept>
#include <utility>

namespace interleave {

std::string CatalogEntry::spelling() const {
    return owner.empty() || kind == EntryKind::formula ? std::string(name)
                                                       : std::string(owner) + "." + std::string(name);
}

const CatalogEntry* find_entry(std::string_view owner, std::string_view name) {
    static const auto by_name = [] {
        std::map<std::pair<std::string_view, std::string_view>, const CatalogEntry*> entries;
        for (const CatalogEntry& entry : catalog()) entries.try_emplace({entry.owner, entry.name}, &entry);
        return entries;
    }();
    const auto found = by_name.find({owner, name});
    return found == by_name.end() ? nullptr : found->second;
}

const CatalogEntry& entry_of(Builtin builtin, std::optional<ObjectKind> object) {
    const CatalogEntry* first = nullptr;
    for (const CatalogEntry& entry : catalog()) {
        if (!entry.calling || entry.calling->builtin != builtin) continue;
        if (!object || entry.owner == name_of(*object)) return entry;
        if (first == nullptr) first = &entry;
    }
    if (first == nullptr) throw std::logic_error("a built-in is missing from the catalog");
    return *first;
}

const CatalogEntry& entry_of(ObjectKind object) {
    return *find_entry("", name_of(object));
}

std::string_view name_of(EntryKind kind) {
    constexpr std::array<std::string_view, 10> names{"header",   "section",  "keyword", "type",     "object",
                                                     "constant", "function", "method",  "property", "formula"};
    return names.at(static_cast<std::size_t>(kind));
}

}  // namespace interleave
