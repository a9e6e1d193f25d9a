// The members of each type, their signatures, and who may use them.
#pragma once
#include <deque>
#include <span>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "src/symbols/member_list.h"
#include "src/symbols/model.h"

namespace interleave::csharp::tables {

struct World;

class MemberTable {
public:
    explicit MemberTable(World& world) : world_(world) {}

    [[nodiscard]] const std::vector<const Member*>& all(const Definition* definition) {
        return list_of(definition).all;
    }
    [[nodiscard]] std::span<const Member* const> named(const Definition* definition, std::string_view name);
    [[nodiscard]] std::span<const Member* const> explicit_implementations(const Definition* definition) {
        return list_of(definition).explicit_implementations;
    }
    // The nearest member of that name in a base class that the type may use.
    [[nodiscard]] const Member* inherited(const Definition* definition, std::string_view name);

    [[nodiscard]] const Signature& signature(const Member* member);
    [[nodiscard]] Signature signature(const MemberUse& use);
    [[nodiscard]] static Substitution substitution_of(const MemberUse& use);
    // Whether they are of one kind, and take the same. Their type arguments are ignored.
    [[nodiscard]] bool have_same_parameters(const MemberUse& first, const MemberUse& second);
    [[nodiscard]] bool have_same_result(const MemberUse& first, const MemberUse& second);

    [[nodiscard]] bool is_accessible(const Member* member, const Surroundings& from);
    [[nodiscard]] bool is_accessible(const Definition* nested, const Surroundings& from);

private:
    const MemberList& list_of(const Definition* definition);
    Signature read_signature(const Member* member);
    bool allows(Modifiers modifiers, const Definition* owner, const Surroundings& from);

    World& world_;
    std::unordered_map<const Definition*, MemberList> lists_;
    std::unordered_map<const Member*, Signature> signatures_;
};

}  // namespace interleave::csharp::tables
