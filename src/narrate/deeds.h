// Puts one event into words, or passes over it.
#pragma once
#include <array>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>

#include "src/narrate/names.h"

namespace interleave::narrate {

// It must be given the events in their order.
class DeedTeller {
public:
    // Both must outlive it.
    DeedTeller(const Film& film, const Names& names, bool shows_all_steps);

    // Empty for what is folded.
    [[nodiscard]] std::string tell(const runtime::Event& event, int thread);

private:
    struct Usage {
        int writes = 0;
        int writer = -1;
        std::map<int, int> readers;  // how many writes each thread had seen, if it has not written since
    };

    [[nodiscard]] std::string library_call(const runtime::Event& event) const;
    [[nodiscard]] bool is_users_variable(const runtime::Event& event) const;
    [[nodiscard]] bool is_worth_telling(const runtime::Event& event) const;
    [[nodiscard]] std::string access(const runtime::Event& event) const;
    [[nodiscard]] std::optional<std::string> access_to_decimal(const runtime::Event& event, int thread);
    [[nodiscard]] std::string monitor(const runtime::Event& event) const;
    [[nodiscard]] std::string inside_library(const runtime::Event& event) const;
    [[nodiscard]] std::string thrown(const runtime::Event& event, int thread);
    [[nodiscard]] std::string note_on_overwriting(const runtime::Event& event, int thread);

    const Film* film_;
    const Names* names_;
    bool shows_all_steps_;
    std::set<std::pair<int, int>> changing_;                // the slots that were written while they were shared
    std::set<std::uint32_t> torn_places_;                   // where an access is to half of a long
    std::map<int, std::array<std::uint64_t, 3>> decimals_;  // the parts that each thread has copied so far
    std::map<std::pair<int, int>, Usage> usages_;
    std::map<int, std::pair<int, SourceLine>> throws_;  // by which thread each exception was last thrown, and where
};

}  // namespace interleave::narrate
