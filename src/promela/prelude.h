// The shared objects, written in Promela.
#pragma once
#include <string_view>

#include "src/language/types.h"

namespace interleave::promela {

// The name of the typedef. Kinds that share their definitions may still differ in this.
[[nodiscard]] std::string_view record_of(ObjectKind object);
// Its operations as inlines, each of which is run inside `atomic`, and the guards of those that block.
[[nodiscard]] std::string_view definitions_of(ObjectKind object);

}  // namespace interleave::promela
