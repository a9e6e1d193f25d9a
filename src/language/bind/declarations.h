// Binds one of GLOBAL's declarations, all but the body of a method.
#pragma once
#include "src/language/bind/globals.h"

namespace interleave::language {

// Fills in the symbol, and its entry in the program. Throws InputError.
void bind_declaration(Globals& globals, Symbol& symbol, Program& program);

}  // namespace interleave::language
