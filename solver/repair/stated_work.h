// A level's `Work` headers: what its program is for, in words and as claims that a repair must keep.
#pragma once
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "src/language/load.h"

namespace interleave::repair {

enum class ClaimKind : std::uint8_t {
    finally,     // CONDITION
    always,      // CONDITION
    works_when,  // THREAD works when CONDITION
    waits,       // THREAD waits
    after,       // THREAD after OTHER
    apart,       // THREAD apart from OTHER
};

struct Claim {
    ClaimKind kind = ClaimKind::finally;
    std::vector<int> threads;
    std::vector<int> others;
    std::string condition;
};

struct StatedWork {
    std::vector<Claim> claims;
    std::vector<std::string> kept;   // variables and objects that are the work itself
    std::vector<std::string> freed;  // variables that are only a means
};

// Trimmed, and without those that are empty.
[[nodiscard]] std::vector<std::string> pieces_of(std::string_view text, char separator);
// Throws InputError at a header that has a fault.
[[nodiscard]] StatedWork read_work(const Program& program, const Overrides& overrides = {});
// The headers' words for people, or nothing.
[[nodiscard]] std::string purpose_of(const Program& program);
// The same program, with the condition as its only invariant. Throws InputError.
[[nodiscard]] Program with_invariant(const Program& program, const std::string& condition, const Overrides& overrides);

}  // namespace interleave::repair
