// Finds, among the C# files of a folder, those that can be run and those that each of them needs.
#pragma once
#include <cstddef>
#include <set>
#include <string>
#include <vector>

#include "src/compiler/compile.h"

namespace interleave {

namespace csharp {
struct TypeSyntax;
}

// A folder may hold one project, or many programs that know nothing of each other and declare the same names.
class ProjectIndex {
public:
    // Gives the file's number. Throws InputError if it does not parse.
    std::size_t add(compiler::SourceFile file);

    [[nodiscard]] bool has_main(std::size_t file) const { return files_[file].has_main; }
    // A class of it has test methods, or inherits some.
    [[nodiscard]] bool may_have_tests(std::size_t file) const;
    // `name` may start with a namespace or an outer class.
    [[nodiscard]] bool declares(std::size_t file, const std::string& name) const;
    // The file, and then those that declare what it names, and so on. Of two that declare the same, the nearer.
    // What the companions name is needed too, since it may be a stand-in for a class of the library.
    [[nodiscard]] std::vector<compiler::SourceFile> with_helpers(
        std::size_t file, bool allows_other_mains, const std::vector<compiler::SourceFile>& companions) const;

private:
    struct Declared {
        std::string name;
        std::string full_name;
        std::vector<std::string> bases;
        std::vector<std::string> extensions;
        bool is_nested = false;
        bool is_partial = false;
        bool has_tests = false;
    };
    struct File {
        compiler::SourceFile source;
        std::vector<Declared> types;
        std::set<std::string> words;
        bool has_main = false;
        bool has_global_usings = false;
    };

    static void declare(File& file, const csharp::TypeSyntax& type, const std::string& outer, bool is_nested);
    [[nodiscard]] bool has_tests(const Declared& type, std::set<std::string>& visited) const;

    std::vector<File> files_;
};

}  // namespace interleave
