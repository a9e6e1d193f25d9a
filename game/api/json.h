// The structs as JSON, and back.
#pragma once
#include <nlohmann/json.hpp>
#include <stdexcept>
#include <utility>

#include "game/api/requests.h"

namespace interleave::api {

// what() is a clause that names the field and its fault: "`moves[2]` must be a string".
class BadField : public std::runtime_error {
public:
    BadField(const std::string& path, const std::string& fault) : std::runtime_error("`" + path + "` " + fault) {}
};

template <class T>
[[nodiscard]] nlohmann::json json_of(const T& value) {
    if constexpr (Record<T>) {
        auto object = nlohmann::json::object();
        for_each_field(value, [&]<class Field>(const std::string& name, const Field& field) {
            if constexpr (may_be_left_out<Field>) {
                if (!field) return;
            }
            object[name] = api::json_of(field);
        });
        return object;
    } else if constexpr (is_a<T, std::optional> || is_a<T, Omissible>) {
        return value ? api::json_of(*value) : nlohmann::json();
    } else if constexpr (is_a<T, std::vector>) {
        auto array = nlohmann::json::array();
        for (const auto& item : value) array.push_back(api::json_of(item));
        return array;
    } else if constexpr (is_a<T, std::map>) {
        auto object = nlohmann::json::object();
        for (const auto& [key, item] : value) object[key] = api::json_of(item);
        return object;
    } else if constexpr (is_a<T, std::variant>) {
        return std::visit([](const auto& held) { return api::json_of(held); }, value);
    } else if constexpr (std::is_enum_v<T>) {
        return spelling_of(value);
    } else if constexpr (requires { T::tag; }) {
        return T::tag;
    } else if constexpr (std::is_same_v<T, Flag>) {
        return value.is_set;
    } else {
        return value;
    }
}

// Fields that the struct lacks are passed over, and so is a null that may be left out.
// `path` names the value in errors. Throws BadField.
template <class T>
void read_json(const nlohmann::json& json, const std::string& path, T& value) {
    const auto require = [&](bool holds, const char* need) {
        if (!holds) throw BadField(path, std::string("must be ") + need);
    };
    if constexpr (Record<T>) {
        require(json.is_object(), "an object");
        for_each_field(value, [&]<class Field>(const std::string& name, Field& field) {
            const std::string inner = path.empty() ? name : path + "." + name;
            const bool is_given = json.contains(name) && !(may_be_left_out<Field> && json[name].is_null());
            if (is_given) return read_json(json[name], inner, field);
            if (!may_be_left_out<Field>) throw BadField(inner, "is missing");
        });
    } else if constexpr (is_a<T, Omissible>) {
        read_json(json, path, value.emplace());
    } else if constexpr (is_a<T, std::optional>) {
        if (!json.is_null()) read_json(json, path, value.emplace());
    } else if constexpr (is_a<T, std::vector>) {
        require(json.is_array(), "a list");
        value.resize(json.size());
        for (std::size_t i = 0; i < json.size(); ++i)
            read_json(json[i], path + "[" + std::to_string(i) + "]", value[i]);
    } else if constexpr (is_a<T, std::map>) {
        require(json.is_object(), "an object");
        for (const auto& item : json.items()) read_json(item.value(), path + "." + item.key(), value[item.key()]);
    } else if constexpr (std::is_same_v<T, Unread>) {
        value.value = &json;
    } else if constexpr (std::is_same_v<T, std::string>) {
        require(json.is_string(), "a string");
        value = json.get<std::string>();
    } else if constexpr (std::is_same_v<T, bool> || std::is_same_v<T, Flag>) {
        require(json.is_boolean(), "true or false");
        value = json.get<bool>();
    } else {
        require(json.is_number_integer() && (std::is_signed_v<T> || json >= 0), "a whole number");
        require(json.is_number_unsigned() ? std::in_range<T>(json.get<std::uint64_t>())
                                          : std::in_range<T>(json.get<std::int64_t>()),
                "a smaller number");
        value = json.get<T>();
    }
}

}  // namespace interleave::api
