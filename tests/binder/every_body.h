// Binds members whether or not anything reaches them.
#pragma once
#include <string>
#include <vector>

#include "src/binder/binder.h"

namespace interleave::csharp {

inline void bind_every_body(Symbols& symbols, Binder& binder, const Definition* definition) {
    for (const Member* member : symbols.members_of(definition)) {
        if (member->kind == MemberKind::field && member->has(const_modifier)) (void)binder.value_of(member);
        const bool is_code = member->kind == MemberKind::method || member->kind == MemberKind::constructor ||
                             member->kind == MemberKind::accessor;
        if (is_code && !member->has(abstract_modifier | extern_modifier) &&
            member->implied != Implied::delegate_invocation) {
            (void)binder.body_of(member);
        }
    }
}

// Each is "file:line: cause".
inline std::vector<std::string> problems_of(const Binder& binder) {
    std::vector<std::string> lines;
    for (const auto& [place, cause] : binder.problems()) {
        lines.push_back(place.source->name() + ":" + std::to_string(place.source->position(place.span.begin).line) +
                        ": " + cause);
    }
    return lines;
}

}  // namespace interleave::csharp
