// Finds the class that an option names, and the expression that makes one.
#pragma once
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "src/compiler/compile.h"
#include "src/symbols/symbols.h"

namespace interleave::linearize {

// The user's files, parsed.
class Declarations {
public:
    // Throws InputError, as do the rest.
    explicit Declarations(const std::vector<compiler::SourceFile>& files);

    [[nodiscard]] csharp::Symbols& symbols() { return *symbols_; }
    [[nodiscard]] const std::vector<const csharp::FileSyntax*>& files() const { return files_; }
    // The name, with a number after it if the user has taken it.
    [[nodiscard]] std::string unused_name(const std::string& name) const;

    // One of the user's, or else of the library's. Its type arguments are those of the name, or of the `new` that
    // `creation` is, or are chosen. `option` is for errors.
    [[nodiscard]] const csharp::Type* type_named(const std::string& option, const std::string& name,
                                                 const csharp::Node* creation);
    [[nodiscard]] const csharp::Node* expression(const std::string& option, const std::string& text);

private:
    std::vector<std::unique_ptr<csharp::FileSyntax>> owned_;
    std::vector<const csharp::FileSyntax*> files_;
    std::optional<csharp::Symbols> symbols_;
};

// With the arguments of `like`, if that is a `new` and some constructor takes as many, and otherwise with none.
// Throws InputError, which says to give `option`.
[[nodiscard]] std::string default_creation(csharp::Symbols& symbols, const csharp::Type* type,
                                           const std::string& option, const csharp::Node* like = nullptr);

}  // namespace interleave::linearize
