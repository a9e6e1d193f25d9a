// Reads the values of options.
#include "tools/cli/framework/arguments.h"

#include <boost/algorithm/string/predicate.hpp>
#include <charconv>
#include <cmath>

namespace interleave::cli {
namespace {

[[noreturn]] void refuse_value(std::string_view name, const std::string& value, const std::string& wanted) {
    throw UsageError("--" + std::string(name) + " takes " + wanted + ", not `" + value + "`");
}

// Takes a number off the front of the text.
template <typename Number>
std::optional<Number> take_number(std::string_view& text) {
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc()) return std::nullopt;
    text.remove_prefix(static_cast<std::size_t>(end - text.data()));
    return number;
}

std::optional<double> bytes_in_unit(std::string_view unit) {
    double bytes = 1;
    for (const std::string prefix : {"", "K", "M", "G", "T"}) {
        for (const char* ending : {"", "B", "iB"}) {
            if (boost::algorithm::iequals(unit, prefix + ending)) return bytes;
        }
        bytes *= 1024;
    }
    return std::nullopt;
}

}  // namespace

std::string Arguments::text(std::string_view name, std::string_view fallback) const {
    return optional_text(name).value_or(std::string(fallback));
}

std::optional<std::string> Arguments::optional_text(std::string_view name) const {
    const auto found = values_.find(name);
    if (found == values_.end() || found->second.empty()) return std::nullopt;
    return found->second.back();
}

std::vector<std::string> Arguments::all(std::string_view name) const {
    const auto found = values_.find(name);
    return found == values_.end() ? std::vector<std::string>() : found->second;
}

std::optional<std::uint64_t> Arguments::number(std::string_view name, std::uint64_t least, std::uint64_t most) const {
    const std::optional<std::string> value = optional_text(name);
    if (!value) return std::nullopt;
    std::string_view rest = *value;
    const auto number = take_number<std::uint64_t>(rest);
    if (!number || !rest.empty() || *number < least || *number > most) {
        const bool is_bounded = most != std::numeric_limits<std::uint64_t>::max();
        refuse_value(
            name, *value,
            "a whole number from " + std::to_string(least) + (is_bounded ? " to " + std::to_string(most) : " up"));
    }
    return number;
}

std::optional<std::uint64_t> Arguments::size(std::string_view name) const {
    const std::optional<std::string> value = optional_text(name);
    if (!value) return std::nullopt;
    std::string_view rest = *value;
    const double number = take_number<double>(rest).value_or(0);
    const double bytes = number * bytes_in_unit(rest).value_or(0);
    if (std::isnan(bytes) || bytes < 1 || bytes > 0x1p62) {
        refuse_value(name, *value, "a size: bytes, or a number with K, M or G, such as 512M");
    }
    return static_cast<std::uint64_t>(bytes);
}

std::optional<double> Arguments::seconds(std::string_view name) const {
    const std::optional<std::string> value = optional_text(name);
    if (!value) return std::nullopt;
    std::string_view rest = *value;
    const auto seconds = take_number<double>(rest);
    if (!seconds || !rest.empty() || !std::isfinite(*seconds) || *seconds <= 0) {
        refuse_value(name, *value, "a number of seconds above 0, such as 30 or 0.5");
    }
    return seconds;
}

}  // namespace interleave::cli
