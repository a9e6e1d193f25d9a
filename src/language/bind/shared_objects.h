// Reads how GLOBAL creates its shared objects.
#pragma once
#include "src/language/bind/context.h"

namespace interleave::language {

// Sets the global's type and initial values from its declarator. Throws InputError.
void create_objects(const Context& in, const Type& declared, const Node& declarator, Global& global);
[[noreturn]] void refuse_second_name(const Typing& typing, Span value);

}  // namespace interleave::language
