// Translates operations on synchronisation objects into uses of the prelude.
#pragma once
#include <string>
#include <string_view>

#include "src/promela/process.h"

namespace interleave::promela {

[[nodiscard]] Terms on_object(Process& process, const Expr& expr);

// The pattern, with the object for each `@`.
[[nodiscard]] std::string about(std::string_view pattern, const std::string& object);
[[nodiscard]] std::string object_at(Process& process, const Type& type, const Term& handle);
// One transition that changes an object, once the guard holds.
void operate(Process& process, const std::string& statement, const std::string& guard = "");
// `guard` and `action` are patterns. Gives the object's handle.
Term wait_on(Process& process, const Expr& object, std::string_view guard, std::string_view action);

}  // namespace interleave::promela
