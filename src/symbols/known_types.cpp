#include "src/symbols/known_types.h"

#include <utility>

#include "src/symbols/generated_text.h"
#include "src/symbols/specials.h"

namespace interleave::csharp::tables {
namespace {

constexpr std::size_t longest_tuple = 100;

}  // namespace

const Type* KnownTypes::library(std::string_view full_name, Types arguments) {
    const std::size_t dot = full_name.rfind('.');
    const std::string_view space = dot == std::string_view::npos ? "" : full_name.substr(0, dot);
    const Definition* definition = declarations_.library_type(space, full_name.substr(dot + 1), arguments.size());
    if (definition) return types_.instance(definition, std::move(arguments));
    std::string cause = "Interleave's library has no `" + std::string(full_name) + "`";
    if (!arguments.empty()) cause += " with " + std::to_string(arguments.size()) + " type arguments";
    return types_.error({{}, cause});
}

const Type* KnownTypes::special(Special special) {
    const Type*& type = specials_[static_cast<std::size_t>(special)];
    if (type) return type;
    for (const SpecialName& known : special_names) {
        if (known.special == special) return type = library(qualified("System", known.name));
    }
    const Definition* generic =
        special == Special::nullable ? declarations_.library_type("System", "Nullable", 1) : nullptr;
    return type = generic ? generic->self : types_.error({{}, "this needs a type"});
}

const Type* KnownTypes::keyword(std::string_view word, Place place) {
    if (word == "void") return types_.void_type();
    for (const SpecialName& known : special_names) {
        if (known.keyword == word) return special(known.special);
    }
    return types_.error({place, "`" + std::string(word) + "` is not a type that Interleave supports"});
}

const Definition* KnownTypes::long_tuple(std::size_t length) {
    const Definition*& known = long_tuples_[length];
    if (known) return known;
    Definition& definition = declarations_.define_generated(tuple_text(length));
    definition.space = "System";
    definition.special = Special::tuple;
    definition.is_library = true;
    return known = &definition;
}

const Type* KnownTypes::tuple(Place place, Types elements, std::vector<std::string_view> names) {
    const std::size_t length = elements.size();
    if (length > longest_tuple) {
        return types_.error({place, "a tuple may have at most " + std::to_string(longest_tuple) + " elements"});
    }
    const Definition* definition = length > longest_library_tuple
                                       ? long_tuple(length)
                                       : declarations_.library_type("System", "ValueTuple", length);
    if (!definition) return types_.error({place, "Interleave's library has no tuple of this length"});
    if (!names.empty()) names.resize(length);
    return types_.instance(definition, std::move(elements), std::move(names));
}

const Type* KnownTypes::anonymous(const std::vector<std::string_view>& names, Types types) {
    const std::string text = anonymous_text(names);
    const Definition*& known = anonymous_[text];
    if (!known) {
        Definition& definition = declarations_.define_generated(text);
        definition.is_anonymous = true;
        known = &definition;
    }
    return types_.instance(known, std::move(types));
}

}  // namespace interleave::csharp::tables
