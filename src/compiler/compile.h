// Turns the files of a C# program into an image that the machine can run.
#pragma once
#include <cstddef>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "src/compiler/settings.h"
#include "src/image/image.h"
#include "src/language/source.h"
#include "src/shipped/embedded.h"

namespace interleave::compiler {

struct SourceFile {
    std::string name;  // as errors and traces show it
    std::string bytes;
};

struct Options {
    // "Class.Method", with or without its namespace, or a TestCase's name. Empty for `Main` or top-level statements.
    std::string entry;
    ProgramOverrides overrides;
};

struct Compiled {
    std::shared_ptr<const image::Image> image;
    Settings settings;
    std::string entry;  // "Program.Main", or a TestCase's name
    bool is_test = false;
};

// A test method, or one row of its data.
struct TestCase {
    std::string name;        // "Shop.CartTests.Adds(1, 2)"; no two are the same
    std::string class_name;  // "Shop.CartTests"
    std::string file;
    int line = 0;
    bool is_skipped = false;
    std::string skip_reason;
};

inline constexpr std::size_t most_errors = 20;

// All that one run found, in the order of the files. As an InputError it is the first, but what() shows them all.
class CompileErrors : public InputError {
public:
    struct Error {
        std::string file;
        InputError error;
    };

    explicit CompileErrors(std::vector<Error> errors);
    [[nodiscard]] const char* what() const noexcept override { return text_.c_str(); }
    [[nodiscard]] const std::vector<Error>& errors() const { return errors_; }

private:
    std::vector<Error> errors_;
    std::string text_;
};

// Files that are parsed once, and may be compiled for several entries. Use it from one thread at a time.
// Each function throws InputError, which is a CompileErrors if it has a place.
class Project {
public:
    // The first file is the one whose headers count.
    // A `library` that is not empty replaces src/library, by the paths in it, and must outlive the project.
    explicit Project(const std::vector<SourceFile>& files, std::span<const EmbeddedFile> library = {});
    ~Project();

    // Whether it has a `Main` or top-level statements.
    [[nodiscard]] bool has_main() const;
    // In the order of the files.
    [[nodiscard]] std::vector<TestCase> tests() const;
    // The image does not need the project to live on.
    [[nodiscard]] Compiled compile(const Options& options = {}) const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

[[nodiscard]] Compiled compile(const std::vector<SourceFile>& files, const Options& options = {});

}  // namespace interleave::compiler
