// Changes that put statements under a new lock.
#pragma once
#include <span>
#include <string>

#include "solver/mend/outline.h"
#include "solver/mend/patch.h"

namespace interleave::mend {

enum class LockExtent : std::uint8_t {
    nearest,  // in each function, the least run of statements that has all its uses
    whole,    // the function's body
};

// One lock round the uses. It has no edits if one of them can't be locked.
[[nodiscard]] Patch lock_round(const Outline& outline, std::span<const Site* const> uses, LockExtent extent,
                               const std::string& what);

// The white space that the line of this offset starts with.
[[nodiscard]] std::string indentation_at(const Source& source, std::uint32_t offset);

}  // namespace interleave::mend
