// What a program's `//!` headers, and the options that replace them, say.
#pragma once
#include <optional>
#include <string>

#include "src/language/headers.h"
#include "src/language/load.h"

namespace interleave::compiler {

// As on the command line. Those of a level are in the base.
struct ProgramOverrides : Overrides {
    std::optional<std::string> bits;
    std::optional<std::string> timeouts;
    std::optional<std::string> pool;  // "none" for no limit
};

struct Settings {
    Headers headers;  // with a program's defaults: Expect, Goal, Memory, Allow and Capacity are here
    bool is_level = false;
    bool memory_is_stated = false;
    int bits = 64;
    bool timeouts_last = false;
    int pool = 0;  // 0 for no limit
    bool operator==(const Settings&) const = default;
};

}  // namespace interleave::compiler
