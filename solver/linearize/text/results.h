// Writes C# that turns the result of a call into text.
#pragma once
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "src/symbols/symbols.h"

namespace interleave::linearize {

// What a comparison of results leaves out, as the names of types.
struct BlindSpots {
    std::set<std::string> by_identity;  // and not by their contents
    std::set<std::string> by_contents;  // and not by their identity
};

// Writes expressions that are equal strings for results that a caller can't tell apart.
class ResultWriter {
public:
    // An object of the type `subject` is told only by its identity.
    ResultWriter(csharp::Symbols& symbols, const csharp::Type* subject) : symbols_(symbols), open_{subject->erased} {}

    // Nothing if values of the type can't be compared. The expression is evaluated once. With `names_containers`, it
    // matters which array or collection a result is, if its type lets the caller change it.
    [[nodiscard]] std::optional<std::string> text_of(const csharp::Type* type, const std::string& expression,
                                                     bool names_containers);
    [[nodiscard]] const BlindSpots& blind_spots() const { return blind_spots_; }

private:
    using Text = std::optional<std::string>;

    [[nodiscard]] std::string new_variable() { return "v" + std::to_string(++variables_); }
    [[nodiscard]] const csharp::Type* as_interface(const csharp::Type* type, std::string_view name, std::size_t arity);
    [[nodiscard]] bool is_open(const csharp::Type* type) const;
    [[nodiscard]] csharp::Types own_subtypes_of(const csharp::Type* type);
    [[nodiscard]] bool can_be_changed(const csharp::Type* container);
    [[nodiscard]] bool declares_equals(const csharp::Type* type);

    [[nodiscard]] Text value_text(const csharp::Type* type, const std::string& expression);
    [[nodiscard]] Text text_by_subtype(const csharp::Type* type, const std::string& variable);
    [[nodiscard]] Text object_text(const csharp::Type* type, const std::string& variable);
    [[nodiscard]] Text contents_text(const csharp::Type* type, const std::string& variable);
    [[nodiscard]] Text sequence_text(const csharp::Type* type, const std::string& variable);
    [[nodiscard]] Text parts_text(const csharp::Type* type, const std::string& variable);
    [[nodiscard]] Text opaque_text(const csharp::Type* type, const std::string& variable);

    csharp::Symbols& symbols_;
    BlindSpots blind_spots_;
    csharp::Types open_;  // those whose parts are being written
    int variables_ = 0;
    bool names_containers_ = false;
};

// The static methods that the expressions in `code` call, as members of a class. They leave out `Name(object, bool)`,
// which gives the same text for the same object, or with `true`, for objects that are equal.
[[nodiscard]] std::string helpers_for(std::string_view code);
[[nodiscard]] bool names_objects(std::string_view code);

}  // namespace interleave::linearize
