// Reads the options `-D NAME=VALUE`.
#pragma once
#include <memory>
#include <span>
#include <vector>

#include "src/binder/binder.h"
#include "src/language/load.h"

namespace interleave::compiler {

struct DefinedConstants {
    std::vector<std::pair<std::string, const csharp::Node*>> values;  // for BindOptions
    std::vector<std::unique_ptr<csharp::FileSyntax>> texts;           // which own the nodes
};

// Throws InputError if a value is no expression, or the files have no such `const`.
[[nodiscard]] DefinedConstants read_constants(const Overrides& overrides,
                                              std::span<const csharp::FileSyntax* const> files);

}  // namespace interleave::compiler
