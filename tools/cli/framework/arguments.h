// What the user gave a command, by the name of each option and operand.
#pragma once
#include <cstdint>
#include <functional>
#include <limits>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace interleave::cli {

// A wrong command line. It is printed with a pointer to the command's help.
class UsageError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

// The readers of numbers return nothing for an absent option, and throw UsageError for a bad value.
class Arguments {
public:
    using Values = std::map<std::string, std::vector<std::string>, std::less<>>;

    explicit Arguments(Values values) : values_(std::move(values)) {}

    [[nodiscard]] bool has(std::string_view name) const { return values_.contains(name); }
    // One of an option's `choices` comes in lower case.
    [[nodiscard]] std::string text(std::string_view name, std::string_view fallback = {}) const;
    [[nodiscard]] std::optional<std::string> optional_text(std::string_view name) const;
    [[nodiscard]] std::vector<std::string> all(std::string_view name) const;

    [[nodiscard]] std::optional<std::uint64_t> number(
        std::string_view name, std::uint64_t least = 0,
        std::uint64_t most = std::numeric_limits<std::uint64_t>::max()) const;
    // Bytes, or a number with K, M, G or T.
    [[nodiscard]] std::optional<std::uint64_t> size(std::string_view name) const;
    [[nodiscard]] std::optional<double> seconds(std::string_view name) const;

private:
    Values values_;
};

}  // namespace interleave::cli
