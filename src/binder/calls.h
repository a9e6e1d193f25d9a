// Calls of methods, delegates and constructors: the user's, and those that the compiler makes for them.
#pragma once
#include <optional>
#include <span>
#include <string_view>

#include "src/binder/context.h"
#include "src/binder/overloads.h"

namespace interleave::csharp {

[[nodiscard]] Value bind_call(Context c, const Node& node);
[[nodiscard]] Value call(Context c, const Value& callee, const Values& arguments);
[[nodiscard]] const Term* call_method(Context c, const Value& receiver, std::string_view name,
                                      const Values& arguments = {});
[[nodiscard]] const Term* call_library(Context c, std::string_view type, std::string_view name,
                                       const Values& arguments = {}, Types type_arguments = {});
// `form` is new_object, or call_directly with `self`.
[[nodiscard]] const Term* call_constructor(Context c, const Type* type, const Values& arguments,
                                           const Term* self = nullptr);

struct Chosen {
    std::optional<Match> match;
    Overloads overloads;  // that it came from, or the best to blame
    Values arguments;     // with the receiver first, for an extension method
};
// Among the group's own methods, and then extension methods.
[[nodiscard]] Chosen choose_method(Context c, const Value& methods, const Values& arguments, bool is_exact = false);

// These take terms that are converted already.
[[nodiscard]] Term* call_term(Context c, const MemberUse& use, Terms parts);
[[nodiscard]] const Term* call_on(Context c, const Value& receiver, const MemberUse& use, Terms arguments);
[[nodiscard]] bool returns_address(const Member* member);
// The place that a `ref` result names, or else the value.
[[nodiscard]] Value result_value(Context c, const Term* call);

}  // namespace interleave::csharp
