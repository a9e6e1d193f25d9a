// Answers what the program and the library declare. It reads a file of the library when its type is first named.
#pragma once
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "src/shipped/embedded.h"
#include "src/symbols/model.h"

namespace interleave {

// The src/library folder, as it was when the program was built.
[[nodiscard]] std::span<const EmbeddedFile> library_files();

}  // namespace interleave

namespace interleave::csharp {

// A type, a namespace (the global one is ""), or neither.
struct Named {
    const Type* type = nullptr;
    std::optional<std::string> space;
};

class Symbols {
public:
    // All the files must outlive it. Top-level statements become the static method `Program.<Main>`, with `args`.
    explicit Symbols(std::span<const FileSyntax* const> files, std::span<const EmbeddedFile> library = library_files());
    ~Symbols();

    // Making types.
    [[nodiscard]] const Type* void_type();
    [[nodiscard]] const Type* error_type(Problem problem);
    [[nodiscard]] const Type* special(Special special);
    // The library's own, even if the user hides it: library("System.Func", {a, b}).
    [[nodiscard]] const Type* library(std::string_view full_name, Types arguments = {});
    [[nodiscard]] const Type* instance(const Definition* definition, Types arguments);
    [[nodiscard]] const Type* array(const Type* element, int rank = 1);
    [[nodiscard]] const Type* nullable(const Type* element);
    [[nodiscard]] const Type* tuple(Place place, Types elements, std::vector<std::string_view> names = {});
    // Its one constructor takes the properties in order.
    [[nodiscard]] const Type* anonymous(const std::vector<std::string_view>& names, Types types);
    // For a local function. Their constraints are read in `around`, with them added.
    [[nodiscard]] Types type_parameters(const MemberSyntax& function, const Surroundings& around);
    [[nodiscard]] const Type* substitute(const Type* type, const Substitution& substitution);
    [[nodiscard]] MemberUse substitute(const MemberUse& use, const Substitution& substitution);
    // For the type parameters of the member and its owner.
    [[nodiscard]] Substitution substitution_of(const MemberUse& use);

    // Names. `type` gives an error type for what it can't find, and for a type with such an argument or element.
    [[nodiscard]] const Type* type(const Node& syntax, const Surroundings& around);
    [[nodiscard]] Named find(std::string_view name, const Types& arguments, const Surroundings& around);
    [[nodiscard]] Named find_in(const Named& outer, std::string_view name, const Types& arguments,
                                const Surroundings& around);
    // Why `find` found nothing: it is left out, or lacks a `using`, or is not declared.
    [[nodiscard]] std::string why_unknown(std::string_view name);
    // The types of the `using static` directives.
    [[nodiscard]] Types static_imports(const Surroundings& around);
    // Extension methods of that name, in a group for each namespace around, the nearest first.
    [[nodiscard]] std::vector<std::vector<MemberUse>> extensions(std::string_view name, const Surroundings& around);

    // Relations. A vector's base is Interleave.Vector<T>, and another array's Interleave.Matrix<T>. An enum's is
    // Interleave.EnumOf<T>, and a delegate's System.MulticastDelegate. An interface has none. That of a type parameter
    // is the class that it is constrained to, or object.
    [[nodiscard]] const Type* base_of(const Type* type);
    // All of them, inherited ones too, but for those that are unknown.
    [[nodiscard]] const Types& interfaces_of(const Type* type);
    [[nodiscard]] const Types& constraints_of(const Type* parameter);
    [[nodiscard]] const Type* underlying_of(const Type* enumeration);
    // Both are false for a type parameter that may be either.
    [[nodiscard]] bool is_value_type(const Type* type);
    [[nodiscard]] bool is_reference_type(const Type* type);
    // Whether a `from`, boxed if need be, is always a `to`: by identity, inheritance, constraint or variance.
    [[nodiscard]] bool is_subtype(const Type* from, const Type* to);

    // Members. These give those that the type itself declares, in order. An enum's members are const fields.
    [[nodiscard]] const std::vector<const Member*>& members_of(const Definition* definition);
    [[nodiscard]] std::span<const Member* const> members_named(const Definition* definition, std::string_view name);
    // In terms of the member's own type parameters.
    [[nodiscard]] const Signature& signature(const Member* member);
    [[nodiscard]] Signature signature(const MemberUse& use);
    // `internal` is the library's or the user's.
    [[nodiscard]] bool is_accessible(const Member* member, const Surroundings& from);
    // What a virtual, abstract or interface method or accessor (static ones too) runs for a type, which is not open. It
    // follows overrides, explicit and default implementations, and variance.
    [[nodiscard]] std::optional<MemberUse> implementation(const Type* type, const MemberUse& method);

    // The user's, nested ones too.
    [[nodiscard]] std::vector<const Definition*> definitions();
    // What is wrong with the user's declarations whether they are reached or not, such as a cycle of bases.
    [[nodiscard]] const std::vector<Problem>& problems() const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace interleave::csharp
