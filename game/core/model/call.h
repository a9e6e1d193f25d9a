// What the handler of one request may use.
#pragma once
#include <chrono>
#include <stdexcept>
#include <string>

#include "game/api/common.h"
#include "game/core/model/progress.h"
#include "solver/search/options.h"

namespace interleave::game {

class Library;

// what() is for the player to read.
class RequestError : public std::runtime_error {
public:
    RequestError(api::FailureKind kind, const std::string& message, api::Omissible<api::Problem> problem = {})
        : std::runtime_error(message), fault_{kind, message, std::move(problem)} {}
    [[nodiscard]] const api::Fault& fault() const { return fault_; }

private:
    api::Fault fault_;
};

// The options for a search that shares their timeout with what has run since `start`.
[[nodiscard]] SearchOptions with_time_left(SearchOptions options, std::chrono::steady_clock::time_point start);

class Call {
public:
    // All must outlive the call.
    Call(const SearchOptions& search, const Library& library, ProgressStore& progress)
        : search_(&search), library_(&library), progress_(&progress) {}

    // With the time that is left, so ask again for each search.
    [[nodiscard]] SearchOptions search() const;
    // The same, for a search that is only worth making if it is small.
    [[nodiscard]] SearchOptions search_up_to(std::uint64_t states) const;
    [[nodiscard]] bool is_cancelled() const { return search_->is_interrupted && search_->is_interrupted(); }

    [[nodiscard]] const Library& library() const { return *library_; }
    [[nodiscard]] SavedProgress progress() const { return progress_->load(); }
    [[nodiscard]] std::optional<std::string> why_unsaved() const { return progress_->save(); }
    void record(const SavedProgress& results) { has_changed_progress_ |= progress_->merge(results); }
    [[nodiscard]] bool has_changed_progress() const { return has_changed_progress_; }

private:
    const SearchOptions* search_;
    const Library* library_;
    ProgressStore* progress_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    bool has_changed_progress_ = false;
};

}  // namespace interleave::game
