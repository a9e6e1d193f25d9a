#include "src/symbols/implied_members.h"

#include <algorithm>
#include <utility>

#include "src/symbols/generated_text.h"
#include "src/symbols/mentions.h"
#include "src/symbols/specials.h"
#include "src/symbols/world.h"

namespace interleave::csharp::tables {
namespace {

class ImpliedMembers {
public:
    ImpliedMembers(World& world, const Definition* owner, MemberList& list)
        : world_(world), owner_(owner), list_(list), maker_(world, owner, list) {
        for (const TypeSyntax* part : owner->parts) {
            if (part->has_parameters) primary_ = part;
        }
    }

    void fill() {
        if (owner_->category == Category::delegate_type) return add_invoke();
        maker_.add_declared();
        if (primary_) add_parameter_members();
        add_constructors();
        if (owner_->is_record) {
            add_missing(record_members_text(shape()));
        } else if (is_struct() && lacks_object_methods()) {
            add_missing(struct_members_text(shape()));
        }
    }

private:
    [[nodiscard]] bool is_struct() const { return owner_->category == Category::struct_type; }
    [[nodiscard]] bool has(Modifiers any) const { return (owner_->modifiers & any) != 0; }

    // Most of the library's structs have all three, which saves a parse.
    [[nodiscard]] bool lacks_object_methods() const {
        if (is_primitive(owner_->special)) return false;
        for (const std::string_view name : {"Equals", "GetHashCode", "ToString"}) {
            const auto found = list_.named(name);
            if (std::none_of(found.begin(), found.end(), [](const Member* own) { return own->has(override_modifier); }))
                return true;
        }
        return false;
    }

    void add_invoke() {
        const TypeSyntax& part = *owner_->parts[0];
        MemberSyntax& syntax = list_.syntax.emplace_back();
        syntax.place = syntax.whole = part.place;
        syntax.name = "Invoke";
        syntax.modifiers = public_modifier | (part.modifiers & ref_modifier);
        syntax.type = part.result;
        syntax.parameters = part.parameters;
        Member& invoke = maker_.make(syntax, part.space);
        invoke.implied = Implied::delegate_invocation;
        maker_.add(invoke);
    }

    // They come first, in the order of fields and of printing.
    void add_parameter_members() {
        const auto declared = static_cast<std::ptrdiff_t>(list_.all.size());
        if (owner_->is_record) {
            add_positional_properties();
        } else {
            add_captured_parameters();
        }
        std::rotate(list_.all.begin(), list_.all.begin() + declared, list_.all.end());
    }

    void add_positional_properties() {
        std::string text;
        std::vector<const ParameterSyntax*> sources;
        for (std::size_t i = 0; i < primary_->parameters.size(); ++i) {
            const ParameterSyntax& parameter = primary_->parameters[i];
            const Member* inherited = world_.members.inherited(owner_, parameter.name);
            if (inherited && inherited->kind == MemberKind::method) inherited = nullptr;
            if (!list_.named(parameter.name).empty() || (inherited && !inherited->has(abstract_modifier))) continue;
            text += positional_property_text(i, parameter.name, is_struct() && !has(readonly_modifier),
                                             inherited != nullptr);
            sources.push_back(&parameter);
        }
        if (sources.empty()) return;
        const TypeSyntax& generated = parse(text);
        for (std::size_t i = 0; i < sources.size(); ++i) {
            maker_.add(maker_.make(*generated.members[i], generated.space, sources[i]));
        }
    }

    void add_captured_parameters() {
        const Mentions mentions(*owner_);
        for (const ParameterSyntax& parameter : primary_->parameters) {
            if (!mentions.is_in_a_body(parameter.name) || !list_.named(parameter.name).empty() ||
                world_.members.inherited(owner_, parameter.name)) {
                continue;
            }
            Member& field = maker_.make_implied(MemberKind::field, parameter.name, private_modifier, *primary_);
            field.place = parameter.place;
            field.from_parameter = &parameter;
            // A field that never changes costs the search no steps. A struct's own methods may change it unseen.
            const Type* type = world_.members.signature(&field).type;
            const bool may_change_itself =
                !world_.relations.is_reference_type(type) && mentions.is_receiver(parameter.name);
            if (has(readonly_modifier) || (!mentions.is_written(parameter.name) && !may_change_itself)) {
                field.modifiers |= readonly_modifier;
            }
            maker_.add(field);
        }
    }

    bool is_copy_constructor(const Member* constructor) {
        if (!owner_->is_record || is_struct()) return false;
        const std::vector<Parameter>& parameters = world_.members.signature(constructor).parameters;
        return parameters.size() == 1 && parameters[0].type->erased == owner_->self;
    }

    void add_constructor(std::string_view name, Modifiers modifiers, Implied implied,
                         const TypeSyntax* primary = nullptr) {
        Member& member =
            maker_.make_implied(MemberKind::constructor, name, modifiers, primary ? *primary : *owner_->parts[0]);
        member.implied = implied;
        member.primary = primary;
        maker_.add(member);
    }

    void add_constructors() {
        bool copies = false;
        bool constructs = false;
        for (const Member* constructor : list_.named(".ctor"))
            (is_copy_constructor(constructor) ? copies : constructs) = true;
        const bool is_class = owner_->category == Category::class_type && !has(static_modifier);
        if (primary_ || (is_class && !constructs)) {
            add_constructor(".ctor", has(abstract_modifier) ? protected_modifier : public_modifier,
                            Implied::constructor, primary_);
        }
        if (is_class && owner_->is_record && !copies) {
            add_constructor(".ctor", has(sealed_modifier) ? private_modifier : protected_modifier,
                            Implied::copy_constructor);
        }
        const bool initializes = std::any_of(list_.all.begin(), list_.all.end(), [](const Member* member) {
            return member->initializer && member->is_static() && !member->has(const_modifier);
        });
        if (initializes && list_.named(".cctor").empty()) {
            add_constructor(".cctor", private_modifier | static_modifier, Implied::static_constructor);
        }
    }

    // It also gives each instance field its alias.
    Shape shape() {
        const Type* base = world_.relations.base_of(owner_->self);
        Shape result{.name = owner_->name,
                     .is_struct = is_struct(),
                     .is_sealed = has(sealed_modifier),
                     .is_abstract = has(abstract_modifier),
                     .is_derived = base && base->definition && base->definition->is_record};
        for (const Member* member : list_.all) {
            if (member->is_static()) continue;
            const bool is_field = member->kind == MemberKind::field;
            if (is_field) list_.by_name[list_.names.emplace_back(field_alias(result.field_count++))].push_back(member);
            const bool is_readable = is_field || (member->kind == MemberKind::property && member->getter);
            if (is_readable && member->has(public_modifier) && !member->has(override_modifier)) {
                result.printed.push_back(member->name);
            }
        }
        if (primary_) {
            for (const ParameterSyntax& parameter : primary_->parameters) result.positional.push_back(parameter.name);
        }
        return result;
    }

    const TypeSyntax& parse(const std::string& members) {
        Aliases aliases{{"__Self", owner_->self}, {"__Base", world_.relations.base_of(owner_->self)}};
        for (std::size_t i = 0; primary_ && i < primary_->parameters.size(); ++i) {
            const Node* type = primary_->parameters[i].type;
            aliases[parameter_type_alias(i)] = type ? world_.names.type(*type, {primary_->space, owner_, {}})
                                                    : world_.types.error({primary_->place, "this needs a type"});
        }
        return world_.declarations.parse_generated("class Members {\n" + members + "}\n", std::move(aliases));
    }

    bool is_provided(const Member& member) {
        const auto namesakes = list_.named(member.name);
        if (std::any_of(namesakes.begin(), namesakes.end(), [&](const Member* own) {
                return world_.members.have_same_parameters({own, owner_->self, {}}, {&member, owner_->self, {}});
            })) {
            return true;
        }
        const Member* inherited = member.name == "ToString" ? world_.members.inherited(owner_, member.name) : nullptr;
        return inherited && inherited->has(sealed_modifier);
    }

    void add_missing(const std::string& members) {
        const TypeSyntax& generated = parse(members);
        for (const MemberSyntax* syntax : generated.members) {
            const Member& member = maker_.make(*syntax, generated.space);
            if (!is_provided(member)) maker_.add(member);
        }
    }

    World& world_;
    const Definition* owner_;
    MemberList& list_;
    MemberMaker maker_;
    const TypeSyntax* primary_ = nullptr;
};

}  // namespace

void fill_members(World& world, const Definition* definition, MemberList& list) {
    ImpliedMembers(world, definition, list).fill();
}

}  // namespace interleave::csharp::tables
