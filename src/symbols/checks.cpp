#include "src/symbols/checks.h"

#include <algorithm>
#include <unordered_map>

#include "src/symbols/specials.h"
#include "src/symbols/unknown_names.h"
#include "src/symbols/world.h"

namespace interleave::csharp::tables {
namespace {

constexpr int deepest_struct = 64;

// A struct that holds itself would have no size.
class StructNesting {
public:
    explicit StructNesting(World& world) : world_(world) {}

    void check(const Definition* definition) {
        if (height_of(definition->self, 0) <= deepest_struct) return;
        world_.problems.push_back(
            {definition->parts[0]->place, "the struct `" + name_of(definition->self) +
                                              "` holds a struct that holds itself, or more than " +
                                              std::to_string(deepest_struct) + " levels of structs"});
    }

private:
    int height_of(const Type* type, int depth) {
        if (!type->is(Category::struct_type) || is_primitive(type->special())) return 0;
        const auto [entry, is_new] = heights_.try_emplace(type->erased, deepest_struct + 1);
        int& known = entry->second;
        if (!is_new || depth > deepest_struct) return known;
        int height = 1;
        for (const Member* member : world_.members.all(type->definition)) {
            if (member->kind != MemberKind::field || member->is_static() || height > deepest_struct) continue;
            const Type* field = world_.types.within(world_.members.signature(member).type, type);
            height = std::max(height, 1 + height_of(field, depth + 1));
        }
        return known = height;
    }

    World& world_;
    std::unordered_map<const Type*, int> heights_;
};

// Only methods, indexers and constructors may share a name.
void check_names(World& world, const Definition* definition) {
    std::unordered_map<std::string_view, bool> is_overloadable;
    for (const TypeSyntax* part : definition->parts) {
        for (const MemberSyntax* member : part->members) {
            const bool is_method = member->kind == MemberKind::method;
            const bool is_value = member->kind == MemberKind::field || member->kind == MemberKind::property ||
                                  member->kind == MemberKind::event;
            if ((!is_method && !is_value) || member->explicit_interface || (member->modifiers & partial_modifier) != 0)
                continue;
            const auto [earlier, is_new] = is_overloadable.try_emplace(member->name, is_method);
            if (is_new || (is_method && earlier->second)) continue;
            world.problems.push_back({member->place, "`" + name_of(definition->self) + "` already has a member `" +
                                                         std::string(member->name) + "`"});
        }
    }
}

// It would run before the entry, so it is always reached.
void refuse_module_initializers(World& world, const Definition* definition) {
    for (const TypeSyntax* part : definition->parts) {
        for (const MemberSyntax* member : part->members) {
            for (const Attribute& attribute : member->attributes) {
                if (attribute.name != "ModuleInitializer") continue;
                world.problems.push_back(
                    {attribute.place, left_out_cause("`[ModuleInitializer]`") + "; call the method first in `Main`"});
            }
        }
    }
}

}  // namespace

void check_declarations(World& world) {
    StructNesting nesting(world);
    for (const Definition* definition : world.declarations.users()) (void)world.relations.listed_interfaces(definition);
    for (const Definition* definition : world.declarations.users()) {
        check_names(world, definition);
        refuse_module_initializers(world, definition);
        if (definition->category == Category::struct_type) nesting.check(definition);
    }
}

}  // namespace interleave::csharp::tables
