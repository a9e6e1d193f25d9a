// Decides which levels that the reader of the core language refuses are read again, in the language of programs.
#include <algorithm>

#include "src/compiler/level_compile.h"

namespace interleave::compiler {
namespace {

// Causes that may only mean that the core language is too small. Any other is a mistake in both languages, and some
// of those, such as a `case` that falls into the next, only the core's reader is sure to find.
constexpr std::string_view causes_of_narrowness[] = {
    "is left out of the level language",
    "in the level language",
    "unknown name",
    "unknown type",
    "unknown header",
    "expected ",
    " has no member ",
    " argument",
    "can't be applied to",
    "can't be cast to",
    "methods may not recurse",
    "methods can't be overloaded",
    "methods are declared in `GLOBAL:`, and only there",
    "can't return an array",
    "can't be worked out before the threads start",
    "are made only in `GLOBAL:`",
    "is made by its own `new`",
    "an object starts empty",
    "never copied or replaced",
    "is a shared object, which can't be replaced",
    "nothing is ever null",
    "an array is made ",
    "is a whole array",
    "declare arrays, objects and constants outside the struct",
    "a struct needs at least one field",
    "a collection holds numbers",
    "text in quotes",
    "a print takes one value",
    "levels have no tasks",
    "a `switch` tests a whole number",
    "is a method; call it with parentheses",
};

bool mentions(const InputError& error, std::string_view words) {
    return error.cause().find(words) != std::string::npos;
}

// Whether the core's reader complained of something that the wider language accepts, so that its advice misleads.
bool is_superseded(const InputError& refusal, const InputError& error) {
    // A line that starts with `#` is likelier to be a comment than a directive.
    if (mentions(refusal, causes_of_narrowness[0]) && !mentions(refusal, "`#`")) return true;
    const int line = refusal.position().line;
    if (const auto* several = dynamic_cast<const CompileErrors*>(&error)) {
        return std::none_of(several->errors().begin(), several->errors().end(),
                            [&](const CompileErrors::Error& each) { return each.error.position().line == line; });
    }
    if (mentions(refusal, "unknown header")) return !mentions(error, "unknown header");
    return error.position().line == 0;
}

}  // namespace

std::optional<CompiledLevel> compile_refused_level(const SourceFile& file, const InputError& refusal,
                                                   const ProgramOverrides& overrides) {
    const auto is_mentioned = [&](std::string_view cause) { return mentions(refusal, cause); };
    if (refusal.position().line == 0 ||
        std::none_of(std::begin(causes_of_narrowness), std::end(causes_of_narrowness), is_mentioned)) {
        return std::nullopt;
    }
    try {
        return compile_level(file, overrides);
    } catch (const InputError& error) {
        if (is_superseded(refusal, error)) throw;
        return std::nullopt;
    }
}

}  // namespace interleave::compiler
