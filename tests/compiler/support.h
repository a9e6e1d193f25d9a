// What the compiler's tests share.
#pragma once
#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "src/compiler/compile.h"
#include "tests/programs/subjects.h"

namespace interleave::compiler {

using Lines = std::vector<std::string>;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

// Each is "file:line: cause", or just the cause if it has no place.
[[nodiscard]] inline Lines errors_of(const std::vector<SourceFile>& files, const Options& options = {}) {
    Lines lines;
    try {
        (void)compile(files, options);
    } catch (const CompileErrors& errors) {
        for (const auto& [file, error] : errors.errors()) {
            lines.push_back(file + ":" + std::to_string(error.position().line) + ": " + error.cause());
        }
    } catch (const InputError& error) {
        lines.push_back(error.cause());
    }
    return lines;
}

[[nodiscard]] inline Lines errors_in(const std::string& text, const Options& options = {}) {
    return errors_of({{"a.cs", text}}, options);
}

// What each outcome prints, and then the kind of win that ends it, if one does.
[[nodiscard]] inline Lines outputs_of(const Compiled& compiled) {
    const program::Outcomes outcomes = program::outcomes_of(program::subject_of(compiled), program::bounded());
    EXPECT_FALSE(outcomes.reason);
    Lines texts;
    for (const program::RunOutcome& outcome : outcomes.all) {
        texts.push_back(program::text_of(outcome) + std::string(outcome.ending ? name_of(*outcome.ending) : ""));
    }
    return texts;
}

[[nodiscard]] inline Lines outputs_in(const std::string& text, const Options& options = {}) {
    return outputs_of(compile({{"a.cs", text}}, options));
}

}  // namespace interleave::compiler
