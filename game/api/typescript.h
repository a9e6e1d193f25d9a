// The structs as TypeScript.
#pragma once
#include <string>

namespace interleave::api {

// The text of game/web/src/protocol.generated.ts.
[[nodiscard]] std::string typescript_types();

}  // namespace interleave::api
