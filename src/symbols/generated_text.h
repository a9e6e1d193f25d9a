// The C# that the compiler writes itself.
#pragma once
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace interleave::csharp::tables {

// Whole types.
[[nodiscard]] std::string anonymous_text(const std::vector<std::string_view>& names);
[[nodiscard]] std::string tuple_text(std::size_t length);

// What is known of a record or a struct. Its members' text calls it `__Self`, and its base `__Base`.
struct Shape {
    std::string_view name;
    bool is_struct = false;
    bool is_sealed = false;
    bool is_abstract = false;
    bool is_derived = false;  // from another record
    std::size_t field_count = 0;
    std::vector<std::string_view> printed;
    std::vector<std::string_view> positional;
};

// Generated code reaches each instance field, hidden ones too, by this name.
[[nodiscard]] std::string field_alias(std::size_t index);
// And the type of each positional parameter by this one.
[[nodiscard]] std::string parameter_type_alias(std::size_t index);

[[nodiscard]] std::string positional_property_text(std::size_t index, std::string_view name, bool is_mutable,
                                                   bool overrides);
// Every member that the compiler may add. The caller leaves out those that the type declares.
[[nodiscard]] std::string record_members_text(const Shape& shape);
[[nodiscard]] std::string struct_members_text(const Shape& shape);

}  // namespace interleave::csharp::tables
