// Syntax as short text, so that a test can say what shape it expects.
#pragma once
#include <string>
#include <string_view>

#include "src/csharp/parse.h"

namespace interleave::test {

// A name or a number is its text, a null part is `_`, and another node is `(kind text parts...)`.
[[nodiscard]] std::string shape_of(const csharp::Node* node);
[[nodiscard]] std::string shape_of_statements(std::string_view code, csharp::Dialect dialect = {});
[[nodiscard]] std::string shape_of_expression(const std::string& code);
// The first line of the message, without the file's name. Empty if the file parses.
[[nodiscard]] std::string syntax_error_in(std::string_view file);

}  // namespace interleave::test
