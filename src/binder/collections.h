// New arrays, and collection expressions.
#pragma once
#include "src/binder/context.h"

namespace interleave::csharp {

[[nodiscard]] const Term* bind_new_array(Context c, const Node& node);
[[nodiscard]] const Term* bind_array_initializer(Context c, const Node& initializer, const Type* type);

[[nodiscard]] Value bind_collection(Context c, const Node& node);
// Of a type that a collection expression can make, or null.
[[nodiscard]] const Type* collection_element(Context c, const Type* type);
// An item itself, or for a spread, one of its elements.
[[nodiscard]] Value element_value(Context c, const Value& item);
[[nodiscard]] bool converts_to_collection(Context c, const Value& collection, const Type* type);
[[nodiscard]] const Term* convert_to_collection(Context c, const Value& collection, const Type* type);

}  // namespace interleave::csharp
