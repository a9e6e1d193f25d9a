// Reads the TRACE that goes with a command's LEVEL.
#pragma once
#include <string_view>

#include "src/trace/trace_json.h"
#include "tools/cli/framework/inputs.h"

namespace interleave::cli {

// Refuses to take both from standard input.
inline void require_separate_inputs(const Arguments& arguments, std::string_view trace_argument) {
    if (arguments.text("LEVEL") == "-" && arguments.text(trace_argument) == "-") {
        throw UsageError("only one of the level and the trace can come from standard input");
    }
}

[[nodiscard]] inline TraceFile read_trace_file(const Machine& machine, const std::string& operand) {
    const Input input = read_input(operand, JsonFile::max_bytes);
    return {machine, input.name, input.bytes};
}

// A program's.
[[nodiscard]] inline TraceFile read_trace_file(const std::string& operand) {
    const Input input = read_input(operand, JsonFile::max_bytes);
    return {input.name, input.bytes};
}

}  // namespace interleave::cli
