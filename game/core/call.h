// One request, with all that its handler may use.
#pragma once
#include <chrono>
#include <cstdint>
#include <nlohmann/json_fwd.hpp>
#include <stdexcept>
#include <string>

#include "game/core/model/progress.h"
#include "solver/search/options.h"

namespace interleave::game {

using Json = nlohmann::json;
class Library;

enum class FailureKind : std::uint8_t { bad_request, not_found, bad_level, cancelled, internal };

class RequestError : public std::runtime_error {
public:
    RequestError(FailureKind kind, const std::string& message) : std::runtime_error(message), kind_(kind) {}
    [[nodiscard]] FailureKind kind() const { return kind_; }

private:
    FailureKind kind_;
};

[[nodiscard]] Json failure(FailureKind kind, const std::string& message);

class Call {
public:
    // All must outlive the call.
    Call(const Json& request, const SearchOptions& search, const Library& library, ProgressStore& progress)
        : request_(&request), search_(&search), library_(&library), progress_(&progress) {}

    [[nodiscard]] const Json& request() const { return *request_; }
    // These throw RequestError for a field that is missing or of another type.
    [[nodiscard]] const Json& field(const std::string& name) const;
    [[nodiscard]] std::string text(const std::string& name) const;
    [[nodiscard]] std::size_t count(const std::string& name) const;
    // False when it is missing.
    [[nodiscard]] bool flag(const std::string& name) const;

    // With the time that is left, so ask again for each search.
    [[nodiscard]] SearchOptions search() const;
    [[nodiscard]] bool is_cancelled() const { return search_->is_interrupted && search_->is_interrupted(); }

    [[nodiscard]] const Library& library() const { return *library_; }
    [[nodiscard]] SavedProgress progress() const { return progress_->load(); }
    void record(const SavedProgress& results) { has_changed_progress_ |= progress_->merge(results); }
    [[nodiscard]] bool has_changed_progress() const { return has_changed_progress_; }

private:
    const Json* request_;
    const SearchOptions* search_;
    const Library* library_;
    ProgressStore* progress_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    bool has_changed_progress_ = false;
};

}  // namespace interleave::game
