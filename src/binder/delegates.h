// Lambdas and methods as values, which take their types from the delegates that they become.
#pragma once
#include <optional>
#include <vector>

#include "src/binder/context.h"

namespace interleave::csharp {

[[nodiscard]] Value lambda_value(Context c, const Node& node);

// Each `function` is a lambda or a group of methods.
[[nodiscard]] bool converts_to_delegate(Context c, const Value& function, const Type* type);
[[nodiscard]] const Term* convert_to_delegate(Context c, const Value& function, const Type* type);
// The Func or Action that it is where nothing says otherwise, or null.
[[nodiscard]] const Type* natural_delegate(Context c, const Value& function);
// What it returns when given those parameters, or null.
[[nodiscard]] const Type* inferred_result(Context c, const Value& function, const std::vector<Parameter>& parameters);
// Of a lambda that gives a type for each.
[[nodiscard]] std::optional<Types> written_parameter_types(const Value& function);
// If it is a lambda whose body was at fault each time that it was tried, reports that, and gives true.
bool blame_lambda(Context c, const Value& argument);

}  // namespace interleave::csharp
