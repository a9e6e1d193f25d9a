#include "src/symbols/relations.h"

#include <algorithm>
#include <array>
#include <unordered_set>
#include <utility>

#include "src/symbols/specials.h"
#include "src/symbols/world.h"

namespace interleave::csharp::tables {
namespace {

constexpr int tallest_hierarchy = 100;
constexpr std::size_t most_interfaces = 1000;
constexpr int subtyping_fuel = 1000;

// The interfaces that the language and the library test objects for, each after its method.
constexpr std::array<std::pair<std::string_view, std::string_view>, 4> tested_interfaces{{
    {"Dispose", "IDisposable"},
    {"DisposeAsync", "IAsyncDisposable"},
    {"GetEnumerator", "IEnumerable"},
    {"CompareTo", "IComparable"},
}};

bool declares(const Definition* definition, std::string_view name) {
    return std::any_of(definition->parts.begin(), definition->parts.end(), [&](const TypeSyntax* part) {
        return std::any_of(part->members.begin(), part->members.end(),
                           [&](const MemberSyntax* member) { return member->name == name; });
    });
}

void add_type_once(Types& types, const Type* type) {
    if (is_error(type) || types.size() >= most_interfaces) return;
    if (std::none_of(types.begin(), types.end(), [&](const Type* other) { return other->erased == type->erased; })) {
        types.push_back(type);
    }
}

// Only its name tells whether an unknown type at the head of a class's base list is an interface.
bool is_named_as_interface(const Node& syntax) {
    return syntax.text.size() > 1 && syntax.text[0] == 'I' && syntax.text[1] >= 'A' && syntax.text[1] <= 'Z';
}

bool is_integer(Special special) {
    return special >= Special::int8 && special <= Special::uint64;
}

bool is_abstract_root(const Type* type) {
    const Definition* definition = type->definition;
    return definition && definition->is_library && definition->space == "System" &&
           (definition->name == "Object" || definition->name == "ValueType" || definition->name == "Enum");
}

}  // namespace

const Relations::Written& Relations::written(const Definition* definition) {
    // While it is being read, the list holds only what is known to close no cycle.
    const auto [entry, is_new] = written_.try_emplace(definition);
    Written& list = entry->second;
    if (!is_new) return list;
    if (depth_ > tallest_hierarchy) {
        list.height = tallest_hierarchy;
        return list;
    }
    ++depth_;
    const Definition* interrupted = std::exchange(reading_, definition);
    const Types own(definition->type_parameters.end() - static_cast<std::ptrdiff_t>(arity_of(definition)),
                    definition->type_parameters.end());
    for (const TypeSyntax* part : definition->parts) {
        for (const Node* syntax : part->bases) {
            const Type* type = world_.names.type(*syntax, {part->space, definition->outer, own});
            if (!is_error(type)) {
                add_written(definition, *syntax, type, list);
            } else if (syntax == part->bases[0] && !list.base && !is_named_as_interface(*syntax) &&
                       (definition->category == Category::class_type || definition->category == Category::enum_type)) {
                list.base = type;
            } else if (syntax->text == "ISpanFormattable") {
                add_written(definition, *syntax, world_.known.library("System.IFormattable"), list);
            } else {
                list.unknown_interface = type;
            }
        }
    }
    reading_ = interrupted;
    --depth_;
    return list;
}

void Relations::add_written(const Definition* definition, const Node& syntax, const Type* type, Written& list) {
    const auto refuse = [&](const std::string& why) {
        const Problem problem{syntax.place,
                              "`" + name_of(definition->self) + "` can't inherit from `" + name_of(type) + "`: " + why};
        world_.problems.push_back(problem);
        if (definition->category == Category::class_type && !list.base) list.base = world_.types.error(problem);
    };
    if (definition->category == Category::enum_type) {
        if (!is_integer(type->special())) return refuse("an enum's base is an integer type");
        list.base = type;
        return;
    }
    const bool is_interface = type->is(Category::interface_type);
    if (!is_interface) {
        if (definition->category != Category::class_type) return refuse("it is no interface");
        if (!type->is(Category::class_type)) return refuse("it is no class or interface");
        if (list.base && list.base->erased == type->erased) return;
        if (list.base) return refuse("a class has only one base class");
        if (!definition->is_library && (type->definition->modifiers & (sealed_modifier | static_modifier)) != 0) {
            return refuse("it is sealed or static");
        }
        if (definition->is_record != type->definition->is_record && type->special() != Special::object) {
            return refuse("a record and its base class must both be records");
        }
    }
    const int height = written(type->definition).height + 1;
    if (inherits(type->definition, definition)) return refuse("it would be its own base");
    if (height > tallest_hierarchy)
        return refuse("a type may have at most " + std::to_string(tallest_hierarchy) + " levels of bases");
    list.height = std::max(list.height, height);
    if (is_interface) {
        add_type_once(list.interfaces, type);
        if (!list.unknown_interface) list.unknown_interface = written(type->definition).unknown_interface;
    } else {
        list.base = type;
    }
}

bool Relations::inherits(const Definition* from, const Definition* target) {
    std::unordered_set<const Definition*> seen;
    std::vector<const Definition*> pending{from};
    while (!pending.empty()) {
        const Definition* definition = pending.back();
        pending.pop_back();
        if (definition == target) return true;
        if (!definition || !seen.insert(definition).second) continue;
        const Written& list = written(definition);
        if (list.base) pending.push_back(list.base->definition);
        for (const Type* inherited : list.interfaces) pending.push_back(inherited->definition);
    }
    return false;
}

Types Relations::written_ancestors(const Definition* definition) {
    Types found;
    if (definition->category == Category::enum_type) return found;
    const auto add_parents = [&](const Type* type) {
        const Written& list = written(type->definition);
        if (list.base) add_type_once(found, world_.types.within(list.base, type));
        if (!type->is(Category::interface_type)) return;
        for (const Type* inherited : list.interfaces) add_type_once(found, world_.types.within(inherited, type));
    };
    add_parents(definition->self);
    for (std::size_t next = 0; next < found.size();) add_parents(found[next++]);
    return found;
}

// An unknown interface is left out, unless it may bring one that code tests for. The class then can't be made.
const Type* Relations::unless_in_doubt(const Definition* definition, const Type* base) {
    const Type* unknown = written(definition).unknown_interface;
    if (!unknown) return base;
    const auto lists = [&](const Types& interfaces, std::string_view name) {
        return std::any_of(interfaces.begin(), interfaces.end(),
                           [&](const Type* own) { return own->definition->name == name; });
    };
    for (const auto& [method, name] : tested_interfaces) {
        if (!declares(definition, method) || lists(listed_interfaces(definition), name) ||
            lists(interfaces_of(base), name))
            continue;
        return world_.types.error(
            {unknown->problem->place, "whether `" + name_of(definition->self) + "` is an `" + std::string(name) +
                                          "` depends on this interface: " + unknown->problem->cause});
    }
    return base;
}

const Type* Relations::implied_base(const Definition* definition) {
    KnownTypes& known = world_.known;
    switch (definition->category) {
        case Category::enum_type: return known.library("Interleave.EnumOf", {definition->self});
        case Category::delegate_type: return known.library("System.MulticastDelegate");
        case Category::struct_type: return known.library("System.ValueType");
        case Category::class_type: break;
        default: return nullptr;
    }
    if (definition->special == Special::object) return nullptr;
    const Type* base = written(definition).base;
    return unless_in_doubt(definition, base ? base : known.special(Special::object));
}

const Type* Relations::base_of_parameter(const Type* parameter) {
    const Types& constraints = constraints_of(parameter);
    const Type* best = parameter->parameter->is_struct ? world_.known.library("System.ValueType")
                                                       : world_.known.special(Special::object);
    for (const Type* constraint : constraints) {
        if (constraint->is(Category::interface_type) || is_error(constraint)) continue;
        const Type* bound = constraint->is(Category::class_type) ? constraint : base_of(constraint);
        for (const Type* above = bound; above; above = base_of(above)) {
            if (above->erased == best->erased) {
                best = bound;
                break;
            }
        }
    }
    return best;
}

const Type* Relations::base_of(const Type* type) {
    if (const auto found = bases_.find(type); found != bases_.end()) return found->second;
    const Type* base = nullptr;
    if (type->kind == TypeKind::array) {
        base = world_.known.library(type->rank == 1 ? "Interleave.Vector" : "Interleave.Matrix", type->arguments);
    } else if (type->kind == TypeKind::parameter) {
        base = base_of_parameter(type);
    } else if (type->definition) {
        base = world_.types.within(implied_base(type->definition), type);
    }
    return bases_[type] = base;
}

const Types& Relations::listed_interfaces(const Definition* definition) {
    const auto [entry, is_new] = listed_.try_emplace(definition);
    Types& all = entry->second;
    if (!is_new) return all;
    Types direct = written(definition).interfaces;
    if (definition->is_record) add_type_once(direct, world_.known.library("System.IEquatable", {definition->self}));
    for (const Type* listed : direct) {
        add_type_once(all, listed);
        for (const Type* inherited : interfaces_of(listed)) add_type_once(all, inherited);
    }
    return all;
}

const Types& Relations::interfaces_of(const Type* type) {
    if (const auto found = interfaces_.find(type); found != interfaces_.end()) return found->second;
    Types all;
    const auto add_those_of = [&](const Type* other) {
        for (const Type* inherited : interfaces_of(other)) add_type_once(all, inherited);
    };
    if (type->kind == TypeKind::parameter) {
        for (const Type* constraint : constraints_of(type)) {
            if (constraint->is(Category::interface_type)) add_type_once(all, constraint);
            add_those_of(constraint);
        }
    } else if (type->definition) {
        for (const Type* listed : listed_interfaces(type->definition))
            add_type_once(all, world_.types.within(listed, type));
    }
    if (const Type* base = base_of(type)) add_those_of(base);
    return interfaces_[type] = std::move(all);
}

// An override or an explicit implementation has the constraints of the method that it stands for.
bool Relations::inherit_constraints(const Type* parameter, const Member* method, Types& constraints) {
    if (!method || (!method->has(override_modifier) && !method->syntax->explicit_interface)) return false;
    const std::optional<MemberUse> original = world_.dispatch.source_of_constraints(method);
    if (!original) return false;
    const Types& own = method->type_parameters;
    const Types& theirs = original->member->type_parameters;
    const Type* counterpart =
        theirs[static_cast<std::size_t>(std::find(own.begin(), own.end(), parameter) - own.begin())];
    const Substitution substitution = MemberTable::substitution_of({original->member, original->owner, own});
    for (const Type* constraint : constraints_of(counterpart)) {
        const Type* bound = world_.types.substitute(constraint, substitution.parameters, substitution.arguments);
        if (!depends_on(bound, parameter)) constraints.push_back(bound);
    }
    TypeParameterSyntax& syntax = inherited_parameters_.emplace_back(*parameter->parameter);
    syntax.is_class = counterpart->parameter->is_class;
    syntax.is_struct = counterpart->parameter->is_struct;
    syntax.has_new = counterpart->parameter->has_new;
    world_.types.redeclare(parameter, syntax);
    return true;
}

bool Relations::depends_on(const Type* parameter, const Type* target) {
    Types reached{parameter};
    for (std::size_t next = 0; next < reached.size(); ++next) {
        if (reached[next] == target) return true;
        if (reached[next]->kind != TypeKind::parameter) continue;
        for (const Type* constraint : constraints_of(reached[next])) add_type_once(reached, constraint);
    }
    return false;
}

const Types& Relations::constraints_of(const Type* parameter) {
    const auto [entry, is_new] = constraints_.try_emplace(parameter);
    Types& constraints = entry->second;
    if (!is_new || parameter->kind != TypeKind::parameter || depth_ > tallest_hierarchy) return constraints;
    ++depth_;
    const ParameterHome& home = world_.declarations.home_of(parameter);
    if (!inherit_constraints(parameter, home.method, constraints)) {
        for (const Node* syntax : parameter->parameter->constraints) {
            if (syntax->kind == Kind::name && syntax->text == "notnull") continue;
            const Type* constraint = world_.names.type(*syntax, home.around);
            if (depends_on(constraint, parameter)) {
                constraint =
                    world_.types.error({syntax->place, "`" + name_of(parameter) + "` is constrained to itself"});
            }
            constraints.push_back(constraint);
        }
    }
    --depth_;
    return constraints;
}

const Type* Relations::underlying_of(const Type* enumeration) {
    if (!enumeration->is(Category::enum_type)) return enumeration;
    const Type* base = written(enumeration->definition).base;
    return base ? base : world_.known.special(Special::int32);
}

const Type* Relations::nullable(const Type* element) {
    if (element->special() == Special::nullable || !is_value_type(element)) return element;
    return world_.known.library("System.Nullable", {element});
}

bool Relations::is_value_type(const Type* type) {
    if (type->kind != TypeKind::parameter) return type->is(Category::struct_type) || type->is(Category::enum_type);
    // Only an inherited constraint can change the answer, and a base list may ask before any other can be read.
    if (!world_.declarations.home_of(type).method) return type->parameter->is_struct;
    const Types& constraints = constraints_of(type);
    return type->parameter->is_struct || std::any_of(constraints.begin(), constraints.end(), [&](const Type* bound) {
               return bound->kind != TypeKind::parameter && is_value_type(bound);
           });
}

bool Relations::is_reference_type(const Type* type) {
    if (type->kind != TypeKind::parameter)
        return type->kind == TypeKind::array || (type->definition && !is_value_type(type));
    const Type* base = base_of(type);
    return type->parameter->is_class || (!is_value_type(type) && !is_error(base) && !is_abstract_root(base));
}

bool Relations::is_subtype(const Type* from, const Type* to) {
    fuel_ = subtyping_fuel;
    return converts(from->erased, to->erased);
}

bool Relations::is_variant_of(const Type* from, const Type* to) {
    fuel_ = subtyping_fuel;
    return varies(from->erased, to->erased);
}

bool Relations::converts_as_reference(const Type* from, const Type* to) {
    return from == to || (is_reference_type(from) && converts(from, to));
}

bool Relations::varies(const Type* from, const Type* to) {
    if (!from->definition || from->definition != to->definition) return false;
    for (std::size_t i = 0; i < from->arguments.size(); ++i) {
        const Type* given = from->arguments[i];
        const Type* wanted = to->arguments[i];
        if (given == wanted) continue;
        const Modifiers variance = from->definition->type_parameters[i]->parameter->variance;
        if (variance == 0) return false;
        if (!(variance == out_modifier ? converts_as_reference(given, wanted) : converts_as_reference(wanted, given)))
            return false;
    }
    return true;
}

bool Relations::converts(const Type* from, const Type* to) {
    if (from == to) return true;
    if (--fuel_ < 0 || is_error(from) || is_error(to) || from->kind == TypeKind::void_type) return false;
    if (to->special() == Special::object || varies(from, to)) return true;
    if (from->kind == TypeKind::parameter) {
        for (const Type* constraint : constraints_of(from)) {
            if (converts(constraint->erased, to)) return true;
        }
    }
    if (from->kind == TypeKind::array && to->arguments.size() == 1 && from->arguments != to->arguments &&
        converts_as_reference(from->arguments[0], to->arguments[0])) {
        // An array of references is also an array of any of their supertypes.
        if (converts(world_.types.array(to->arguments[0], from->rank), to)) return true;
    }
    if (to->is(Category::interface_type)) {
        const Types& all = interfaces_of(from);
        return std::any_of(all.begin(), all.end(), [&](const Type* own) { return varies(own->erased, to); });
    }
    for (const Type* base = base_of(from); base; base = base_of(base)) {
        if (base->erased == to) return true;
    }
    return false;
}

}  // namespace interleave::csharp::tables
