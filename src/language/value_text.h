// Writes types and values as C# would.
#pragma once
#include <span>
#include <string>

#include "src/language/program.h"

namespace interleave {

// How many scalars a value of the type has. An object counts one.
[[nodiscard]] int scalar_count(const Program& program, const Type& type);
// "int", "bool[]", "Queue<int>", "Point".
[[nodiscard]] std::string type_text(const Program& program, const Type& type);
// "true", "1.5", "Phase.Open", "{ X = 1, Y = 2 }", "[1, 2]". `scalars` has scalar_count() values.
[[nodiscard]] std::string value_text(const Program& program, const Type& type, std::span<const Value> scalars);
// As Console.WriteLine has it in the invariant culture: "True", "Open", "Point", "System.Int32[]".
[[nodiscard]] std::string printed_text(const Program& program, const Type& type, std::span<const Value> scalars);
// "[1, 2]": any number of values of one type.
[[nodiscard]] std::string list_text(const Program& program, const Type& element, std::span<const Value> scalars);

}  // namespace interleave
