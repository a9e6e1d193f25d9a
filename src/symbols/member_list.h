// One type's members, and how those that it declares are made from their syntax.
#pragma once
#include <deque>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "src/symbols/model.h"

namespace interleave::csharp::tables {

struct World;

inline constexpr Modifiers accessibilities =
    public_modifier | private_modifier | protected_modifier | internal_modifier;

struct MemberList {
    std::vector<const Member*> all;
    std::unordered_map<std::string_view, std::vector<const Member*>> by_name;
    std::vector<const Member*> explicit_implementations;

    // What those point to.
    std::deque<Member> members;
    std::deque<MemberSyntax> syntax;
    std::deque<Node> nodes;
    std::deque<std::string> names;

    [[nodiscard]] std::span<const Member* const> named(std::string_view name) const;
};

class MemberMaker {
public:
    MemberMaker(World& world, const Definition* owner, MemberList& list) : world_(world), owner_(owner), list_(list) {}

    // All that its parts declare.
    void add_declared();
    // These two make a member that is not yet listed. A property's storage starts as `parameter`, if it is given.
    Member& make(const MemberSyntax& syntax, const NamespaceSyntax* space, const ParameterSyntax* parameter = nullptr);
    Member& make_implied(MemberKind kind, std::string_view name, Modifiers modifiers, const TypeSyntax& part);
    // With its accessors and storage.
    void add(const Member& member);

private:
    [[nodiscard]] Modifiers modifiers_of(const MemberSyntax& syntax) const;
    Member& make_part(const Member& parent, MemberKind kind, std::string_view name);
    void make_accessors(Member& parent, const ParameterSyntax* parameter);
    void add_extension_block(const TypeSyntax& block, const NamespaceSyntax* space);
    void add_partials(const std::vector<Member*>& halves);
    void make_unimplemented(Member& method);

    World& world_;
    const Definition* owner_;
    MemberList& list_;
};

}  // namespace interleave::csharp::tables
