#include "game/api/typescript.h"

#include <map>

#include "game/api/requests.h"

namespace interleave::api {
namespace {

std::string string_type(std::string_view text) {
    return "\"" + std::string(text) + "\"";
}

std::string union_of(const std::vector<std::string>& types) {
    std::string text;
    for (const std::string& type : types) text += (text.empty() ? "" : " | ") + type;
    return text;
}

class TypeWriter {
public:
    // Also defines every named type that it uses.
    template <class T>
    std::string type_of() {
        if constexpr (Record<T>) {
            return record<T>();
        } else if constexpr (std::is_enum_v<T>) {
            EnumNames names = api_names(T{});
            for (std::string& value : names.values) value = string_type(value);
            return alias(names.type, union_of(names.values));
        } else if constexpr (is_a<T, Omissible>) {
            return type_of<typename T::value_type>();
        } else if constexpr (is_a<T, std::optional>) {
            return type_of<typename T::value_type>() + " | null";
        } else if constexpr (is_a<T, std::vector>) {
            const std::string item = type_of<typename T::value_type>();
            return (item.find(" | ") == std::string::npos ? item : "(" + item + ")") + "[]";
        } else if constexpr (is_a<T, std::map>) {
            return "Record<string, " + type_of<typename T::mapped_type>() + ">";
        } else if constexpr (is_a<T, std::variant>) {
            return [&]<class... Held>(const std::variant<Held...>&) { return union_of({type_of<Held>()...}); }(T{});
        } else if constexpr (is_a<T, std::pair>) {
            return "[" + type_of<typename T::first_type>() + ", " + type_of<typename T::second_type>() + "]";
        } else if constexpr (requires { T::tag; }) {
            return string_type(T::tag);
        } else if constexpr (std::is_same_v<T, Unread>) {
            return "unknown";
        } else if constexpr (std::is_same_v<T, std::string>) {
            return "string";
        } else {
            return std::is_same_v<T, bool> || std::is_same_v<T, Flag> ? "boolean" : "number";
        }
    }

    [[nodiscard]] std::string definitions() const {
        std::string text;
        for (const auto& [name, definition] : definitions_) text += "\n" + definition;
        return text;
    }

private:
    std::string alias(std::string_view name, const std::string& type) {
        definitions_[name] = "export type " + std::string(name) + " = " + type + ";\n";
        return std::string(name);
    }

    template <class T>
    std::string record() {
        std::string fields;
        const T sample{};
        for_each_field(sample, [&]<class Member>(const std::string& name, const Member& /*field*/) {
            fields += "  " + name + (may_be_left_out<Member> ? "?: " : ": ") + type_of<Member>() + ";\n";
        });
        if (fields.empty()) return alias(T::api_name, "Record<never, never>");
        definitions_[T::api_name] = "export interface " + std::string(T::api_name) + " {\n" + fields + "}\n";
        return std::string(T::api_name);
    }

    std::map<std::string_view, std::string> definitions_;
};

}  // namespace

std::string typescript_types() {
    TypeWriter writer;
    std::string text =
        "// Generated from game/api, which explains each field. Build the target page_types to renew it.\n\n";
    text += "export interface Api {\n";
    const auto add = [&]<class Request>(const Request& /*request*/) {
        text += "  " + string_type(Request::type) + ": { request: " + writer.type_of<Request>();
        text += "; response: " + writer.type_of<typename Request::Response>() + " };\n";
    };
    CoreRequests::for_each(add);
    ServerRequests::for_each(add);
    writer.type_of<Failure>();
    writer.type_of<News>();
    return text + "}\n" + writer.definitions();
}

}  // namespace interleave::api
