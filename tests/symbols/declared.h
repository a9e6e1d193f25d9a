// The symbols of a few files, asked about in words.
#pragma once
#include <initializer_list>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "src/symbols/symbols.h"

namespace interleave::csharp {

class Declared {
public:
    Declared(std::initializer_list<std::string_view> texts, std::span<const EmbeddedFile> library = library_files());

    Symbols* operator->() { return symbols_.get(); }

    // The inside of the user's type of that simple name, or for none the top of the first file.
    Surroundings inside(std::string_view name);
    const Type* type(const std::string& text, std::string_view within = "");
    // With its namespace, or "error: " and the cause.
    std::string meaning(const std::string& text, std::string_view within = "");
    // "M", or "P.get" for an accessor.
    MemberUse member(const std::string& owner, std::string_view name, std::size_t overload = 0);
    // "Owner.M:line" for what runs on a `receiver`, or "none".
    std::string runs(const std::string& receiver, const std::string& owner, std::string_view name,
                     std::size_t overload = 0);
    bool is_subtype(const std::string& from, const std::string& to);
    // The names of all but its accessors.
    std::string members(const std::string& owner);
    std::string problems();

private:
    std::vector<std::unique_ptr<FileSyntax>> files_;
    std::unique_ptr<Symbols> symbols_;
};

}  // namespace interleave::csharp
