// Loads levels for the language's tests.
#pragma once
#include <gmock/gmock.h>

#include <fstream>
#include <sstream>
#include <string>

#include "src/language/load.h"
#include "src/machine/machine.h"
#include "tests/support/paths.h"

namespace interleave::test {

inline Program load_text(std::string_view text, const Overrides& overrides = {}) {
    return load_program("some/folder/test.level", text, overrides);
}

// The whole message, or nothing if the level loads and compiles.
inline std::string error_in(std::string_view text, const Overrides& overrides = {}) {
    try {
        const Machine machine(load_program("t.level", text, overrides));
        return "";
    } catch (const InputError& error) {
        return error.what();
    }
}

inline std::string project_file(const std::string& path) {
    std::ostringstream text;
    text << std::ifstream(project_path(path)).rdbuf();
    return text.str();
}

}  // namespace interleave::test
