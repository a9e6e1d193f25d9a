// What binding an expression needs to know of its surroundings.
#pragma once
#include "src/language/bind/globals.h"
#include "src/language/bind/scope.h"

namespace interleave::language {

// Every function that takes one throws InputError for code that C# or the level language refuses.
struct Context {
    Globals& globals;
    Scope& scope;
    const Program& program = globals.program();
    const Typing& typing = globals.typing();
};

}  // namespace interleave::language
