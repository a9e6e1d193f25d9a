// The properties of a level that uses the language of programs. The C# in their atoms becomes members of GLOBAL.
#pragma once
#include <functional>
#include <map>
#include <memory>
#include <span>
#include <vector>

#include "src/compiler/level_sections.h"
#include "src/language/bind/formulas.h"

namespace interleave::compiler {

// Each function throws CompileErrors.
class LevelProperties {
public:
    // Adds the members. The code and the warnings must outlive it, and it must outlive the code's symbols.
    LevelProperties(LevelCode& code, const Overrides& overrides, language::Warnings& warnings);

    // For Image::conditions.
    [[nodiscard]] const std::vector<const csharp::MemberSyntax*>& conditions() const { return conditions_; }
    // Fills Image::properties. `value_of` gives that of a `const int`.
    void finish(image::Image& image, const std::function<int(const csharp::MemberSyntax*)>& value_of);

private:
    class Meanings;
    using Code = std::span<const language::Token>;

    [[nodiscard]] const Source& source() const { return code_->file->source; }
    [[nodiscard]] std::string_view text_of(Code code) const;
    [[nodiscard]] const csharp::Node* parse(Code code);
    void add_condition(Code code);
    void add_constant(Code code);

    LevelCode* code_;
    language::Warnings* warnings_;
    std::vector<language::FormulaSyntax> formulas_;
    std::map<const Source*, std::unique_ptr<csharp::FileSyntax>> options_;
    std::vector<const csharp::MemberSyntax*> conditions_;
    // Both are by their text.
    std::map<std::string_view, int> condition_numbers_;
    std::map<std::string_view, const csharp::MemberSyntax*> constants_;
};

}  // namespace interleave::compiler
