// How a struct or an enum states its names, from which its JSON and its TypeScript both follow.
#pragma once
#include <algorithm>
#include <array>
#include <cstdint>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <vector>

// Ends a struct. It lists every field, inherited ones first. A name's last underscore is dropped: `template_`.
#define API_FIELDS(Struct, ...)                                  \
    static constexpr std::string_view api_name = #Struct;        \
    static constexpr std::string_view api_fields = #__VA_ARGS__; \
    auto fields() {                                              \
        return std::tie(__VA_ARGS__);                            \
    }                                                            \
    auto fields() const {                                        \
        return std::tie(__VA_ARGS__);                            \
    }

// Makes a struct a request. It must also be listed in requests.h.
#define API_REQUEST(name, Answer, effort)          \
    static constexpr std::string_view type = name; \
    static constexpr Work work = Work::effort;     \
    using Response = Answer;

#define API_ENUM_JOINED_BY(joiner, Enum, ...)              \
    enum class Enum : std::uint8_t { __VA_ARGS__ };        \
    inline EnumNames api_names(Enum /*any*/) {             \
        return {#Enum, split_names(#__VA_ARGS__, joiner)}; \
    }

// Defines an enum whose `not_found` is spelt "not-found".
#define API_ENUM(Enum, ...) API_ENUM_JOINED_BY('-', Enum, __VA_ARGS__)

namespace interleave::api {

// A search may take long, and can be cancelled.
enum class Work : std::uint8_t { quick, search };

// A field that is left out when it is empty. An empty std::optional is null.
template <class T>
struct Omissible : std::optional<T> {
    using std::optional<T>::optional;
    friend bool operator==(const Omissible& one, const Omissible& other) {
        return static_cast<const std::optional<T>&>(one) == static_cast<const std::optional<T>&>(other);
    }
};

// A field that is left out when it is false.
struct Flag {
    Flag(bool value = false) : is_set(value) {}  // NOLINT(google-explicit-constructor)
    operator bool() const { return is_set; }     // NOLINT(google-explicit-constructor)
    bool is_set;
};

// A part of a request that its handler reads by rules of its own. It lives as long as the request.
struct Unread {
    const nlohmann::json* value = nullptr;
};

template <std::size_t size>
struct Literal {
    constexpr Literal(const char (&text)[size]) {  // NOLINT(google-explicit-constructor)
        std::copy_n(text, size, letters.begin());
    }
    std::array<char, size> letters{};
};

// A field that is always this text, which tells the structs of a std::variant apart.
template <Literal literal>
struct Tag {
    static constexpr std::string_view tag{literal.letters.data()};
};

struct EnumNames {
    std::string_view type;
    std::vector<std::string> values;
};

[[nodiscard]] std::vector<std::string> split_names(std::string_view list, char joiner);

// For an enum of the engine, which name_of() spells.
template <class Enum>
[[nodiscard]] EnumNames engine_names(std::string_view type, std::size_t count) {
    EnumNames names{type};
    for (std::size_t value = 0; value < count; ++value) names.values.emplace_back(name_of(static_cast<Enum>(value)));
    return names;
}

template <class T>
concept Record = requires { T::api_fields; };

template <class T, class... Fields>
constexpr bool is_made_of(const std::tuple<Fields&...>* /*fields*/) {
    return std::is_empty_v<T> || !requires(Fields&... fields) { T{fields..., {}}; };
}

// Calls `visit(name, field)` for each field in turn.
template <class T, class Visit>
void for_each_field(T& record, const Visit& visit) {
    static_assert(is_made_of<T>(static_cast<decltype(record.fields())*>(nullptr)), "API_FIELDS leaves out a field");
    static const std::vector<std::string> names = split_names(T::api_fields, '_');
    std::apply(
        [&](auto&... field) {
            [[maybe_unused]] std::size_t index = 0;
            (visit(names[index++], field), ...);
        },
        record.fields());
}

template <class T, template <class...> class Template>
inline constexpr bool is_a = false;
template <template <class...> class Template, class... Arguments>
inline constexpr bool is_a<Template<Arguments...>, Template> = true;

template <class T>
inline constexpr bool may_be_left_out = is_a<T, Omissible> || std::is_same_v<T, Flag>;

}  // namespace interleave::api
