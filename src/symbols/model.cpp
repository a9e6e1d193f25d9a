#include "src/symbols/model.h"

#include "src/symbols/specials.h"

namespace interleave::csharp {
namespace {

const Attribute* find_attribute(const std::vector<Attribute>& attributes, std::string_view name) {
    for (const Attribute& attribute : attributes) {
        if (attribute.name == name) return &attribute;
    }
    return nullptr;
}

std::string name_of_definition(const Definition* definition, const Types& arguments) {
    std::string text = definition->outer ? name_of_definition(definition->outer, arguments) + "." : "";
    text += definition->name;
    const std::size_t first = definition->outer ? definition->outer->type_parameters.size() : 0;
    const std::size_t end = definition->type_parameters.size();
    for (std::size_t i = first; i < end; ++i) text += (i == first ? "<" : ", ") + name_of(arguments[i]);
    return first == end ? text : text + ">";
}

std::string name_of_tuple(const Type* tuple) {
    std::string text;
    for (std::size_t i = 0; i < tuple->arguments.size(); ++i) {
        text += (i == 0 ? "(" : ", ") + name_of(tuple->arguments[i]);
        if (i < tuple->element_names.size() && !tuple->element_names[i].empty()) {
            text.append(" ").append(tuple->element_names[i]);
        }
    }
    return text + ")";
}

std::string name_of_array(const Type* array) {
    std::string brackets;
    for (; array->kind == TypeKind::array; array = array->arguments[0]) {
        brackets.append("[").append(static_cast<std::size_t>(array->rank - 1), ',').append("]");
    }
    return name_of(array) + brackets;
}

}  // namespace

Special Type::special() const {
    return definition ? definition->special : Special::none;
}

bool Type::is(Category category) const {
    return definition && definition->category == category;
}

bool Definition::has_attribute(std::string_view attribute) const {
    for (const TypeSyntax* part : parts) {
        if (find_attribute(part->attributes, attribute)) return true;
    }
    return false;
}

const Attribute* Member::attribute(std::string_view attribute_name) const {
    if (const Attribute* own = syntax ? find_attribute(syntax->attributes, attribute_name) : nullptr) return own;
    return parent ? parent->attribute(attribute_name) : nullptr;
}

std::optional<image::Number> number_of(Special special) {
    using image::Number;
    switch (special) {
        case Special::int8: return Number::i8;
        case Special::boolean:
        case Special::uint8: return Number::u8;
        case Special::int16: return Number::i16;
        case Special::character:
        case Special::uint16: return Number::u16;
        case Special::int32: return Number::i32;
        case Special::uint32: return Number::u32;
        case Special::native_int:
        case Special::int64: return Number::i64;
        case Special::native_uint:
        case Special::uint64: return Number::u64;
        case Special::float32: return Number::f32;
        case Special::float64: return Number::f64;
        default: return std::nullopt;
    }
}

std::string name_of(const Type* type) {
    if (!type) return "?";
    switch (type->kind) {
        case TypeKind::error: return "?";
        case TypeKind::void_type: return "void";
        case TypeKind::parameter: return std::string(type->parameter->name);
        case TypeKind::array: return name_of_array(type);
        case TypeKind::named: break;
    }
    for (const tables::SpecialName& known : tables::special_names) {
        if (known.special == type->special()) return std::string(known.keyword);
    }
    if (type->special() == Special::nullable) return name_of(type->arguments[0]) + "?";
    if (type->special() == Special::tuple && type->arguments.size() > 1) return name_of_tuple(type);
    return name_of_definition(type->definition, type->arguments);
}

}  // namespace interleave::csharp
