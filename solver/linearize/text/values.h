// Writes C# for the values of a type: its name, some to pass to a call, and what turns one into text.
#pragma once
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "src/symbols/symbols.h"

namespace interleave::linearize {

struct Sample {
    std::string code;  // of exactly its type, so that it picks the overload
    std::string label;
};

// With namespaces, so that it means the same anywhere.
[[nodiscard]] std::string spelled(const csharp::Type* type);
[[nodiscard]] std::string identifier_of(const csharp::Member& member);
[[nodiscard]] bool is_library_type(const csharp::Type* type, std::string_view name);
[[nodiscard]] std::string with_commas(const std::vector<std::string>& parts);

// 1 and 2, or the nearest that the type has. There may be none.
[[nodiscard]] std::vector<Sample> samples_of(csharp::Symbols& symbols, const csharp::Type* type);

// `int`, or failing that `string` or `object`, for each parameter that `arguments` leaves null. False if none fits.
[[nodiscard]] bool choose_type_arguments(csharp::Symbols& symbols, const csharp::Types& parameters,
                                         csharp::Types& arguments);

// The members of a type and of its bases, but for `object`'s, and for those that are overridden or hidden.
[[nodiscard]] std::vector<csharp::MemberUse> visible_members(csharp::Symbols& symbols, const csharp::Type* type);

// Writes expressions that are equal strings for results that a caller can't tell apart.
class ResultWriter {
public:
    // An object of the type `subject` is told only by its identity.
    ResultWriter(csharp::Symbols& symbols, const csharp::Type* subject) : symbols_(symbols), open_{subject->erased} {}

    // Nothing if values of the type can't be compared. The expression is evaluated once.
    [[nodiscard]] std::optional<std::string> text_of(const csharp::Type* type, const std::string& expression);
    // The types whose objects it has told apart by their identity alone.
    [[nodiscard]] const std::set<std::string>& opaque_types() const { return opaque_; }

private:
    [[nodiscard]] std::string new_variable() { return "v" + std::to_string(++variables_); }
    [[nodiscard]] const csharp::Type* as_interface(const csharp::Type* type, std::string_view name, std::size_t arity);
    [[nodiscard]] std::optional<std::string> sequence_text(const csharp::Type* type, const std::string& variable);
    [[nodiscard]] std::optional<std::string> parts_text(const csharp::Type* type, const std::string& variable);
    [[nodiscard]] std::optional<std::string> object_text(const csharp::Type* type, const std::string& variable);
    [[nodiscard]] std::optional<std::string> opaque_text(const csharp::Type* type, const std::string& variable);

    csharp::Symbols& symbols_;
    std::set<std::string> opaque_;
    csharp::Types open_;  // those whose parts are being written
    int variables_ = 0;
};

// The static methods that the expressions in `code` call, but for `Name(object)`, as members of a class.
[[nodiscard]] std::string helpers_for(std::string_view code);
[[nodiscard]] bool names_objects(std::string_view code);

}  // namespace interleave::linearize
