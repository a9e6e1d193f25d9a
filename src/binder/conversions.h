// Whether an expression can be given a type, and the term that gives it.
#pragma once
#include <cstdint>

#include "src/binder/context.h"

namespace interleave::csharp {

enum class Casting : std::uint8_t { implicitly, explicitly };

[[nodiscard]] bool converts(Context c, const Value& value, const Type* to, Casting casting = Casting::implicitly);
[[nodiscard]] bool converts(Context c, const Type* from, const Type* to, Casting casting = Casting::implicitly);
// Reports a value that does not convert.
[[nodiscard]] const Term* convert(Context c, const Value& value, const Type* to, Casting casting = Casting::implicitly);
[[nodiscard]] const Term* convert(Context c, const Term* term, const Type* to, Casting casting = Casting::implicitly);
// With its own type, as `var` takes it.
[[nodiscard]] const Term* natural(Context c, const Value& value);
// A value of the type that is no constant, to resolve overloads with.
[[nodiscard]] Value any_of_type(Context c, const Type* type, Modifiers passing = 0);
// For a message: "`int`", "a lambda".
[[nodiscard]] std::string describe(const Value& value);

}  // namespace interleave::csharp
