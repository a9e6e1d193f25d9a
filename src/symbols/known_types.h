// The types that the compiler asks for by their names, or makes itself.
#pragma once
#include <array>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "src/symbols/declarations.h"

namespace interleave::csharp::tables {

class KnownTypes {
public:
    KnownTypes(TypeTable& types, Declarations& declarations) : types_(types), declarations_(declarations) {}

    [[nodiscard]] const Type* library(std::string_view full_name, Types arguments = {});
    [[nodiscard]] const Type* special(Special special);
    [[nodiscard]] const Type* keyword(std::string_view word, Place place);
    [[nodiscard]] const Type* tuple(Place place, Types elements, std::vector<std::string_view> names);
    [[nodiscard]] const Type* anonymous(const std::vector<std::string_view>& names, Types types);

private:
    const Definition* long_tuple(std::size_t length);

    TypeTable& types_;
    Declarations& declarations_;
    std::array<const Type*, static_cast<std::size_t>(Special::tuple) + 1> specials_{};
    std::map<std::size_t, const Definition*> long_tuples_;
    std::map<std::string, const Definition*> anonymous_;  // by their text
};

}  // namespace interleave::csharp::tables
