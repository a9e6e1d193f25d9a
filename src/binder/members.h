// Finds the members of a type, and reads and writes them.
#pragma once
#include <optional>
#include <string_view>
#include <vector>

#include "src/binder/context.h"

namespace interleave::csharp {

struct Found {
    std::vector<Candidate> overloads;  // methods, or indexers
    std::optional<MemberUse> other;
    const Member* inaccessible = nullptr;

    [[nodiscard]] bool is_empty() const { return overloads.empty() && !other; }
};

// A member that is called hides others only if it can be.
[[nodiscard]] Found find_members(Context c, const Type* type, std::string_view name, bool is_called = false);
// The receiver may be a type.
[[nodiscard]] Value use_members(Context c, const Value& receiver, std::string_view name, Found found,
                                Types type_arguments);
// `receiver.name`, which may turn out to be an extension method.
[[nodiscard]] Value access(Context c, const Value& receiver, std::string_view name, Types type_arguments = {},
                           bool is_called = false);
[[nodiscard]] const Term* read_member(Context c, const Value& receiver, std::string_view name);
// Reports that the receiver has no such member.
const Term* refuse_member(Context c, const Value& receiver, std::string_view name);

// Gets a property, and refuses a type or a namespace.
[[nodiscard]] Value read(Context c, const Value& value);
// A void term. The value has the target's type.
[[nodiscard]] const Term* write(Context c, const Value& target, const Term* value);
[[nodiscard]] const Term* change_event(Context c, const Value& event, bool adds, const Term* handler);
[[nodiscard]] Value this_value(Context c);

}  // namespace interleave::csharp
