// Compiles the program that makes every sequence of calls of a class, and of its specification.
#pragma once
#include <optional>
#include <string>
#include <vector>

#include "solver/linearize/text/operations.h"
#include "src/compiler/compile.h"

namespace interleave::linearize {

inline constexpr int most_workers = 8;
inline constexpr int most_calls = 32;

struct Bounds {
    int workers = 3;
    int calls = 4;  // of all the workers together
    int set_up_calls = 2;
};

struct Request {
    std::vector<compiler::SourceFile> files;
    std::string class_name;
    std::vector<std::string> methods;  // by default, all that are public
    std::optional<std::string> creation;
    std::optional<std::string> specification;  // a class
    std::optional<std::string> specification_creation;
    Bounds bounds;
    compiler::ProgramOverrides overrides;  // only the constants, the bits and the pool count
};

struct TestedClass {
    std::string name;      // "Cache<int, int>"
    std::string type;      // with namespaces
    std::string space;     // in which `creation` is read
    std::string creation;  // empty if all the calls are static
    std::vector<Operation> operations;
};

struct Harness {
    TestedClass subject;
    std::optional<TestedClass> specification;  // its operations match the subject's, one by one
    std::vector<UncalledMember> uncalled;
    std::string scenario_class;  // a name that the user's files leave free
    compiler::Options options;   // for any program that is made of those files
    compiler::Compiled compiled;
};

// Throws InputError.
[[nodiscard]] Harness harness_for(const Request& request);

// Puts a type's text in a namespace, unless that is the global one.
[[nodiscard]] std::string in_namespace(const std::string& space, const std::string& text);

}  // namespace interleave::linearize
