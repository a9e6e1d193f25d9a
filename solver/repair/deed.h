// Something that a thread does, named so that it means the same in the original and in an attempt.
#pragma once
#include <compare>
#include <cstdint>
#include <string>

namespace interleave::repair {

enum class DeedKind : std::uint8_t {
    passes,       // the check or mark `subject`, which is the original's site number `detail`
    works,        // business_logic()
    adds,         // to a queue or stack
    adds_item,    // `detail`
    takes,        // from a queue or stack
    shows,        // prints a value
    shows_value,  // `detail`: the numbers in the line
    says,         // prints fixed text
    draws,        // `detail`, from Random.Next
    writes,       // from here on to `signals`, `subject` is a shared variable or object
    stores,       // the value `detail`
    raises,       // its element `detail`
    lowers,
    changes_by,  // `detail`
    reads,
    signals,  // a semaphore or an event
    acts,     // makes any shared access
    starts,   // makes any step
    ends,
};

struct Deed {
    DeedKind kind = DeedKind::starts;
    std::string subject;
    std::string detail;
    auto operator<=>(const Deed&) const = default;
};

// Fits after "can": "set `limit` to 500".
[[nodiscard]] std::string phrase_of(const Deed& deed);

}  // namespace interleave::repair
