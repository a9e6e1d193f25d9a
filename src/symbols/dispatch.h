// Which method a virtual or interface call runs.
#pragma once
#include <optional>
#include <unordered_map>

#include "src/symbols/model.h"

namespace interleave::csharp::tables {

struct World;

// Members are matched as they are declared, before type arguments are put in, since those can make two alike.
class Dispatch {
public:
    explicit Dispatch(World& world) : world_(world) {}

    [[nodiscard]] std::optional<MemberUse> implementation(const Type* type, const MemberUse& method);
    // What a generic override or explicit implementation stands for. It is found without the method's constraints.
    [[nodiscard]] std::optional<MemberUse> source_of_constraints(const Member* method);

private:
    // The member that begins a chain of overrides. For an accessor, it is a property's, an indexer's or an event's.
    const Member* origin_of(const Member* member);
    const Type* interface_of(const Member* explicit_implementation);
    bool resembles(const Member* first, const Member* second);
    std::optional<MemberUse> in_classes(const Type* type, const Member* method);
    std::optional<MemberUse> in_interfaces(const Type* type, const MemberUse& method);
    std::optional<MemberUse> mapped(const Type* start, const MemberUse& method);
    const Member* explicit_in(const Type* holder, const MemberUse& method);
    std::optional<MemberUse> by_default(const Type* type, const MemberUse& method);

    World& world_;
    std::unordered_map<const Member*, const Member*> origins_;
    std::unordered_map<const Member*, const Type*> interfaces_;
};

}  // namespace interleave::csharp::tables
