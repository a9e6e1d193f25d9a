#include "src/symbols/member_list.h"

#include <algorithm>

#include "src/symbols/attributes.h"
#include "src/symbols/world.h"

namespace interleave::csharp::tables {
namespace {

bool has_any_body(const MemberSyntax& syntax) {
    return syntax.body || std::any_of(syntax.accessors.begin(), syntax.accessors.end(),
                                      [](const MemberSyntax* accessor) { return accessor->body != nullptr; });
}

std::string_view member_name(const MemberSyntax& syntax) {
    if (syntax.kind == MemberKind::constructor) return (syntax.modifiers & static_modifier) != 0 ? ".cctor" : ".ctor";
    if (syntax.kind == MemberKind::finalizer) return ".finalizer";
    return syntax.kind == MemberKind::indexer ? "this[]" : syntax.name;
}

}  // namespace

std::span<const Member* const> MemberList::named(std::string_view name) const {
    const auto found = by_name.find(name);
    return found == by_name.end() ? std::span<const Member* const>() : found->second;
}

Modifiers MemberMaker::modifiers_of(const MemberSyntax& syntax) const {
    if (owner_->category == Category::enum_type) return public_modifier | const_modifier | static_modifier;
    Modifiers modifiers = syntax.modifiers;
    if ((modifiers & const_modifier) != 0) modifiers |= static_modifier;
    const bool is_interface = owner_->category == Category::interface_type && !syntax.explicit_interface;
    if ((modifiers & accessibilities) == 0) modifiers |= is_interface ? public_modifier : private_modifier;
    if (is_interface && syntax.kind != MemberKind::field &&
        (modifiers & (static_modifier | sealed_modifier | private_modifier | abstract_modifier)) == 0) {
        modifiers |= has_any_body(syntax) ? virtual_modifier : abstract_modifier;
    }
    return modifiers;
}

Member& MemberMaker::make(const MemberSyntax& syntax, const NamespaceSyntax* space, const ParameterSyntax* parameter) {
    Member& member = list_.members.emplace_back();
    member.kind = syntax.kind;
    member.name = member_name(syntax);
    member.is_generated = world_.declarations.scope_of(space).author == Author::compiler;
    member.place = parameter ? parameter->place : member.is_generated ? owner_->parts[0]->place : syntax.place;
    member.modifiers = modifiers_of(syntax);
    member.owner = owner_;
    member.syntax = with_lock_if_synchronized(syntax, member, list_);
    member.type_parameters = world_.declarations.new_parameters(syntax.type_parameters, {space, owner_, {}}, &member);
    member.surroundings = {space, owner_, member.type_parameters};
    if (syntax.kind == MemberKind::field) member.initializer = syntax.initializer;
    if (syntax.kind == MemberKind::property || syntax.kind == MemberKind::indexer || syntax.kind == MemberKind::event) {
        make_accessors(member, parameter);
    }
    return member;
}

Member& MemberMaker::make_implied(MemberKind kind, std::string_view name, Modifiers modifiers, const TypeSyntax& part) {
    Member& member = list_.members.emplace_back();
    member.kind = kind;
    member.name = name;
    member.place = part.place;
    member.modifiers = modifiers;
    member.owner = owner_;
    member.surroundings = {part.space, owner_, {}};
    return member;
}

Member& MemberMaker::make_part(const Member& parent, MemberKind kind, std::string_view name) {
    Member& part = list_.members.emplace_back();
    part.kind = kind;
    part.name = name;
    part.place = parent.place;
    part.modifiers = parent.modifiers & ~static_cast<Modifiers>(required_modifier);
    part.owner = owner_;
    part.surroundings = parent.surroundings;
    part.is_generated = parent.is_generated;
    part.parent = &parent;
    return part;
}

void MemberMaker::make_accessors(Member& parent, const ParameterSyntax* parameter) {
    const MemberSyntax& syntax = *parent.syntax;
    const bool may_store = parent.kind != MemberKind::indexer && !parent.has(abstract_modifier | extern_modifier);
    bool stores = syntax.mentions_field;
    bool is_written = syntax.mentions_field || parent.kind == MemberKind::event;
    const auto add_accessor = [&](std::string_view name, const MemberSyntax* written) {
        Member& accessor = make_part(parent, MemberKind::accessor, name);
        (name == "get" || name == "add" ? parent.getter : parent.setter) = &accessor;
        is_written |= name == "set";
        if (may_store && !(written && written->body)) {
            accessor.implied = Implied::accessor;
            stores = true;
        }
        if (!written) return;
        accessor.syntax = with_lock_if_synchronized(*written, accessor, list_);
        if (!parent.is_generated) accessor.place = written->place;
        if ((written->modifiers & accessibilities) != 0) accessor.modifiers &= ~accessibilities;
        accessor.modifiers |= written->modifiers;
    };
    for (const MemberSyntax* written : syntax.accessors) add_accessor(written->name, written);
    if (parent.kind == MemberKind::event && syntax.accessors.empty()) {
        add_accessor("add", nullptr);
        add_accessor("remove", nullptr);
    }
    if (!stores || !may_store) return;
    Member& storage = make_part(parent, MemberKind::field, parent.name);
    storage.modifiers = private_modifier | (parent.modifiers & static_modifier);
    if (!is_written) storage.modifiers |= readonly_modifier;
    storage.initializer = syntax.initializer;
    storage.from_parameter = parameter;
    parent.storage = &storage;
}

void MemberMaker::add(const Member& member) {
    for (const Member* part : {&member, member.storage, member.getter, member.setter}) {
        if (part) list_.all.push_back(part);
    }
    const bool is_explicit = member.syntax && member.syntax->explicit_interface;
    (is_explicit ? list_.explicit_implementations : list_.by_name[member.name]).push_back(&member);
}

// An instance method of the block is an extension method, whose first parameter is the block's.
void MemberMaker::add_extension_block(const TypeSyntax& block, const NamespaceSyntax* space) {
    if (block.parameters.size() != 1) return;
    for (const MemberSyntax* written : block.members) {
        if (written->kind != MemberKind::method || (written->modifiers & static_modifier) != 0) continue;
        MemberSyntax& syntax = list_.syntax.emplace_back(*written);
        syntax.modifiers |= static_modifier;
        syntax.parameters.insert(syntax.parameters.begin(), block.parameters[0]);
        syntax.parameters[0].modifiers |= this_modifier;
        syntax.type_parameters.insert(syntax.type_parameters.begin(), block.type_parameters.begin(),
                                      block.type_parameters.end());
        add(make(syntax, space));
    }
}

// A call of it is dropped with its arguments, like that of a conditional method whose symbol is not defined.
void MemberMaker::make_unimplemented(Member& method) {
    const Place place = method.place;
    const Node& symbol =
        list_.nodes.emplace_back(Node{.kind = Kind::string_literal, .place = place, .value = u"<partial>"});
    const Node& argument = list_.nodes.emplace_back(Node{.kind = Kind::argument, .place = place, .parts = {&symbol}});
    MemberSyntax& syntax = list_.syntax.emplace_back(*method.syntax);
    syntax.attributes.push_back({place, "Conditional", {&argument}});
    syntax.body = &list_.nodes.emplace_back(Node{.kind = Kind::block, .place = place});
    method.syntax = &syntax;
}

void MemberMaker::add_partials(const std::vector<Member*>& halves) {
    const auto implements = [](const Member* half) { return has_any_body(*half->syntax); };
    for (Member* half : halves) {
        const auto other = std::find_if(halves.begin(), halves.end(), [&](const Member* candidate) {
            return candidate->name == half->name && implements(candidate) != implements(half) &&
                   world_.members.have_same_parameters({half, owner_->self, {}}, {candidate, owner_->self, {}});
        });
        if (other != halves.end() && !implements(half)) continue;
        if (other != halves.end()) {
            // Callers see the defaults and attributes of the half that declares it.
            const MemberSyntax& declaration = *(*other)->syntax;
            MemberSyntax& syntax = list_.syntax.emplace_back(*half->syntax);
            syntax.attributes.insert(syntax.attributes.end(), declaration.attributes.begin(),
                                     declaration.attributes.end());
            for (std::size_t i = 0; i < syntax.parameters.size(); ++i) {
                syntax.parameters[i].default_value = declaration.parameters[i].default_value;
            }
            if (!syntax.initializer) syntax.initializer = declaration.initializer;
            add(make(syntax, half->surroundings.space));
        } else if (implements(half)) {
            add(*half);
        } else if (half->kind == MemberKind::method && (half->syntax->modifiers & accessibilities) == 0) {
            make_unimplemented(*half);
            add(*half);
        } else {
            // A source generator would write the other half. With none, a use of it is an error.
            MemberSyntax& syntax = list_.syntax.emplace_back(*half->syntax);
            syntax.modifiers |= extern_modifier;
            add(make(syntax, half->surroundings.space));
        }
    }
}

void MemberMaker::add_declared() {
    std::vector<Member*> halves;
    for (const TypeSyntax* part : owner_->parts) {
        for (const MemberSyntax* syntax : part->members) {
            Member& member = make(*syntax, part->space);
            if (member.has(partial_modifier)) {
                halves.push_back(&member);
            } else {
                add(member);
            }
        }
        for (const TypeSyntax* nested : part->nested) {
            if (nested->category == Category::extension) add_extension_block(*nested, part->space);
        }
    }
    add_partials(halves);
}

}  // namespace interleave::csharp::tables
