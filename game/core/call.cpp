#include "game/core/call.h"

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

namespace interleave::game {
namespace {

[[noreturn]] void refuse_field(const std::string& name, const char* need) {
    throw RequestError(FailureKind::bad_request, "The request's `" + name + "` " + need + ".");
}

}  // namespace

Json failure(FailureKind kind, const std::string& message) {
    constexpr std::array names{"bad-request", "not-found", "bad-level", "cancelled", "internal"};
    return {{"error", {{"kind", names.at(static_cast<std::size_t>(kind))}, {"message", message}}}};
}

const Json& Call::field(const std::string& name) const {
    const auto found = request_->find(name);
    if (found == request_->end()) refuse_field(name, "is missing");
    return *found;
}

std::string Call::text(const std::string& name) const {
    if (!field(name).is_string()) refuse_field(name, "must be a string");
    return field(name).get<std::string>();
}

std::size_t Call::count(const std::string& name) const {
    const Json& value = field(name);
    if (!value.is_number_integer() || value.get<std::int64_t>() < 0) refuse_field(name, "must be a whole number");
    return value.get<std::size_t>();
}

bool Call::flag(const std::string& name) const {
    if (!request_->contains(name)) return false;
    if (!field(name).is_boolean()) refuse_field(name, "must be true or false");
    return field(name).get<bool>();
}

SearchOptions Call::search() const {
    constexpr double least_seconds = 0.001;
    SearchOptions options = *search_;
    const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - start_;
    if (options.timeout) options.timeout = std::max(*options.timeout - spent.count(), least_seconds);
    return options;
}

}  // namespace interleave::game
