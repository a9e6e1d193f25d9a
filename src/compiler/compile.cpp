// Turns the files of a C# program into an image that the machine can run.
#include "src/compiler/compile.h"

#include <deque>

#include "src/compiler/defined_constants.h"
#include "src/compiler/entry_points.h"
#include "src/compiler/errors.h"
#include "src/compiler/header_comments.h"
#include "src/compiler/launcher.h"
#include "src/csharp/parse.h"

namespace interleave::compiler {

struct Project::Parts {
    std::vector<std::unique_ptr<csharp::FileSyntax>> owned;
    std::vector<const csharp::FileSyntax*> files;
    std::vector<const Source*> sources;
    // The symbols remember what they were asked about, so these live as long as they do.
    std::deque<Launcher> launchers;
    std::deque<DefinedConstants> constants;
    std::optional<csharp::Symbols> symbols;
};

Project::Project(const std::vector<SourceFile>& files, std::span<const EmbeddedFile> library)
    : parts_(std::make_unique<Parts>()) {
    if (files.empty()) throw InputError("a program needs at least one file");
    std::vector<CompileErrors::Error> errors;
    for (const SourceFile& file : files) {
        try {
            parts_->files.push_back(parts_->owned.emplace_back(csharp::parse_file(file.name, file.bytes)).get());
            parts_->sources.push_back(&parts_->files.back()->source);
        } catch (const InputError& error) {
            errors.push_back({file.name, error});
        }
    }
    if (!errors.empty()) throw CompileErrors(std::move(errors));
    parts_->symbols.emplace(parts_->files, library.empty() ? library_files() : library);
}

Project::~Project() = default;

bool Project::has_main() const {
    return !find_mains(*parts_->symbols).empty();
}

std::vector<TestCase> Project::tests() const {
    std::vector<TestCase> cases;
    for (EntryPoint& test : find_tests(*parts_->symbols)) cases.push_back(std::move(test.description));
    return cases;
}

Compiled Project::compile(const Options& options) const {
    csharp::Symbols& symbols = *parts_->symbols;
    const Source& first_file = *parts_->sources.front();
    const EntryPoint entry = find_entry_point(symbols, options.entry, first_file);
    Compiled compiled{.entry = entry.description.name, .is_test = entry.is_test};
    try {
        compiled.settings = settings_of(*parts_->files.front(), options.overrides, entry.is_test);
    } catch (const InputError& error) {
        if (error.position().line == 0) throw;
        throw CompileErrors({{first_file.name(), error}});
    }
    const DefinedConstants& constants =
        parts_->constants.emplace_back(read_constants(options.overrides, parts_->files));
    const Launcher& launcher = parts_->launchers.emplace_back(make_launcher(symbols, entry));

    csharp::Binder binder(symbols, {.constants = constants.values, .files = parts_->files});
    emit::Emitted emitted = emit::emit_image(
        symbols, binder,
        {.files = parts_->sources, .starts = {{"Main", &launcher.method}}, .bits = compiled.settings.bits});
    for (const csharp::Problem& problem : symbols.problems())
        emitted.findings.push_back({problem, entry.method->place});
    refuse_if_any(emitted.findings, parts_->sources);
    compiled.image = std::move(emitted.image);
    return compiled;
}

Compiled compile(const std::vector<SourceFile>& files, const Options& options) {
    return Project(files).compile(options);
}

}  // namespace interleave::compiler
