// The primitives on strings, and on numbers as text. None is a step.
#pragma once
#include "src/image/primitives.h"
#include "src/runtime/step.h"

namespace interleave::runtime {

[[nodiscard]] Value text_primitive(Step& step, image::Primitive primitive, const Value* arguments);

}  // namespace interleave::runtime
