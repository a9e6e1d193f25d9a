// A user's JSON file, with errors that point into it.
#pragma once
#include <cstddef>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>

#include "src/language/source.h"

namespace interleave {

class JsonFile {
public:
    static constexpr std::size_t max_bytes = std::size_t{64} << 20;
    static constexpr std::size_t max_values = 8'000'000;
    static constexpr std::size_t max_nesting = 64;

    // Throws InputError if the bytes are not JSON or pass a limit.
    JsonFile(std::string name, std::string_view bytes);

    [[nodiscard]] const nlohmann::json& root() const { return *root_; }
    // An error at the value that a JSON pointer, such as "/trace/3/thread", names.
    [[nodiscard]] InputError error_at(const std::string& pointer, const std::string& cause) const;

private:
    Source source_;
    std::shared_ptr<const nlohmann::json> root_;
};

}  // namespace interleave
