// The values that `-D` gives constants for one run.
#pragma once
#include <map>
#include <optional>
#include <span>
#include <string_view>

#include "src/language/bind/globals.h"
#include "src/language/parse/level_syntax.h"

namespace interleave::language {

// The definitions must outlive it. Its functions throw InputError.
class Replacements {
public:
    explicit Replacements(std::span<const Definition> definitions);

    // Of the constant, if it is replaced.
    [[nodiscard]] std::optional<Value> value_of(Globals& globals, std::string_view name, const Type& type);
    void refuse_unused(const Globals& globals) const;

private:
    struct Entry {
        const Definition* definition = nullptr;
        bool is_used = false;
    };

    std::map<std::string_view, Entry> by_name_;
};

}  // namespace interleave::language
