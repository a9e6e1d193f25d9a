#include "solver/program/load.h"

#include "src/compiler/level_compile.h"
#include "src/language/unicode.h"

namespace interleave::program {

LoadedProgram LoadedProgram::of(compiler::Compiled compiled, bool is_level) {
    Subject subject = subject_of(compiled);
    subject.settings.is_level = is_level;
    subject.prefers_sequential &= !is_level;
    return {std::move(compiled), std::move(subject)};
}

bool is_program_path(const std::string& path) {
    return ascii_lower_case(path).ends_with(".cs");
}

Loaded load(const std::vector<compiler::SourceFile>& files, const compiler::Options& options) {
    const compiler::SourceFile& first = files.front();
    if (is_program_path(first.name)) return LoadedProgram::of(compiler::compile(files, options));
    if (files.size() > 1 || !options.entry.empty()) throw InputError("a level has no other files, and no entry");
    const compiler::ProgramOverrides& overrides = options.overrides;
    const auto as_program = [](const compiler::CompiledLevel& level) {
        LoadedProgram loaded = LoadedProgram::of(level, true);
        loaded.warnings = level.warnings;
        return loaded;
    };
    if (overrides.bits.value_or("32") != "32" || overrides.timeouts.value_or("any") != "any" ||
        overrides.pool.value_or("none") != "none") {
        return as_program(compiler::compile_level(first, overrides));
    }
    try {
        return load_program(first.name, first.bytes, overrides);
    } catch (const InputError& refusal) {
        const auto compiled = compiler::compile_refused_level(first, refusal, overrides);
        if (!compiled) throw;
        return as_program(*compiled);
    }
}

}  // namespace interleave::program
