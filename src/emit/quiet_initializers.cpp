// Tells static field initializers that may as well run before the program starts.
#include "src/emit/quiet_initializers.h"

#include <algorithm>
#include <initializer_list>

#include "src/emit/layouts.h"

namespace interleave::emit {
namespace {

bool is_among(std::string_view name, std::initializer_list<std::string_view> names) {
    return std::ranges::find(names, name) != names.end();
}

bool is_quiet_call(const Term& call) {
    const Member* member = call.member.member;
    if (member == nullptr || !member->owner->is_library) return false;
    const std::string_view owner = member->owner->name;
    if (is_among(owner, {"TimeSpan", "Math", "Decimal", "Nullable", "ValueTuple", "Channel", "StringComparer"})) {
        return member->name != "Parse";
    }
    if (member->kind == MemberKind::constructor) {
        // These keep the context of the thread that makes them.
        if (owner == "Progress" || owner == "Task") return false;
        // With arguments, these start a timer or belong to the thread that makes them.
        return call.parts.empty() || !is_among(owner, {"Timer", "PeriodicTimer", "CancellationTokenSource", "Mutex"});
    }
    if (member->parent != nullptr && member->parent->setter == member) {
        return owner.ends_with("Options") || member->owner->space.starts_with("System.Collections");
    }
    if (owner == "Array") return member->name == "Empty";
    return member->name == "Add" && member->owner->space == "System.Collections.Generic";
}

bool is_quiet_term(const Term* term, const csharp::Definition* owner) {
    if (term == nullptr) return true;
    switch (term->form) {
        case Form::field: {
            const Member* field = term->member.member;
            if (is_thread_static(field)) return false;
            if (field->is_static() && !field->owner->is_library && term->member.owner->erased != owner->self)
                return false;
            break;
        }
        case Form::new_object:
        case Form::call:
            if (!is_quiet_call(*term)) return false;
            break;
        case Form::call_directly:
        case Form::call_local:
        case Form::coroutine:
        case Form::throw_value: return false;
        default: break;
    }
    return std::ranges::all_of(term->parts, [&](const Term* part) { return is_quiet_term(part, owner); });
}

}  // namespace

bool is_quiet(const Body& static_constructor) {
    return is_quiet_term(static_constructor.term, static_constructor.member->owner);
}

}  // namespace interleave::emit
