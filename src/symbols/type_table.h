// Interns types.
#pragma once
#include <cstddef>
#include <deque>
#include <string>
#include <unordered_map>
#include <unordered_set>

#include "src/symbols/model.h"

namespace interleave::csharp::tables {

[[nodiscard]] inline bool is_error(const Type* type) {
    return type->kind == TypeKind::error;
}

// A type that would have an error type in it is that error type.
class TypeTable {
public:
    TypeTable();

    [[nodiscard]] const Type* void_type() const { return void_; }
    [[nodiscard]] const Type* error(Problem problem);
    [[nodiscard]] const Type* instance(const Definition* definition, Types arguments,
                                       std::vector<std::string_view> names = {});
    [[nodiscard]] const Type* array(const Type* element, int rank);
    [[nodiscard]] const Type* new_parameter(const TypeParameterSyntax& syntax);
    // For a parameter whose constraints turn out to be written elsewhere.
    void redeclare(const Type* parameter, const TypeParameterSyntax& syntax);

    [[nodiscard]] const Type* substitute(const Type* type, const Types& parameters, const Types& arguments);
    // A type in terms of `owner`'s type parameters, with its arguments put in.
    [[nodiscard]] const Type* within(const Type* type, const Type* owner);

private:
    struct Hash {
        std::size_t operator()(const Type* type) const;
    };
    struct Same {
        bool operator()(const Type* first, const Type* second) const;
    };

    Type& add(Type type, std::size_t size);
    const Type* intern(Type type);

    std::deque<Type> types_;
    std::unordered_set<const Type*, Hash, Same> interned_;
    std::unordered_map<const Type*, std::size_t> sizes_;
    std::unordered_map<const Type*, Type*> parameters_;
    std::unordered_set<std::string> element_names_;
    const Type* void_;
};

}  // namespace interleave::csharp::tables
