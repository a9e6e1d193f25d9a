// Linked in place of game/core/views/program.cpp, so that a site that only plays levels need not carry the C# compiler.
#include "game/core/views/handlers.h"

namespace interleave::game {

api::ProgramReport answer(Call& /*call*/, const api::ProgramRequest& /*request*/) {
    throw RequestError(api::FailureKind::bad_request, "This site can't check C# programs. Build it with --programs.");
}

}  // namespace interleave::game
