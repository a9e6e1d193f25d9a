// A program's `Work` headers: claims that hold a repair to what the program is for.
#pragma once
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "solver/mend/outline.h"
#include "solver/program/subject.h"
#include "solver/search/options.h"

namespace interleave::mend {

struct WorkFault {
    std::string message;  // a whole sentence
    int line = 0;         // in the attempt
};

class StatedWork {
public:
    // The outline must outlive it. Throws InputError at a header that has a fault.
    StatedWork(const Outline& original, const std::vector<std::string>& headers);

    // The headers' words for people, or nothing.
    [[nodiscard]] const std::string& purpose() const { return purpose_; }
    [[nodiscard]] const std::vector<std::string>& kept() const { return kept_; }

    [[nodiscard]] std::optional<WorkFault> fault_in_text(const Outline& attempt) const;
    // The attempt must be safe. Throws LimitReached.
    [[nodiscard]] std::optional<WorkFault> fault_in_runs(const program::Subject& attempt,
                                                         const SearchOptions& limits) const;

private:
    void read_claim(std::string_view claim);
    [[noreturn]] void refuse(std::string_view part, const std::string& cause) const;
    [[nodiscard]] std::optional<WorkFault> fault_in_output(const program::Subject& attempt,
                                                           const SearchOptions& limits) const;

    const Outline* original_;
    std::string purpose_;
    std::vector<std::string> kept_;
    std::map<std::string, int> always_printed_;  // each line, and how often
    std::vector<std::string> maybe_printed_;
    int threads_together_ = 0;
    bool forbids_catch_ = false;
};

}  // namespace interleave::mend
