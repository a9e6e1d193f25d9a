// Turns reaching a limit, or running out of memory, into a reason.
#pragma once
#include <new>
#include <optional>

#include "solver/search/budget.h"

namespace interleave {

template <class Work>
[[nodiscard]] std::optional<Reason> limit_reached_by(const Work& work) {
    try {
        work();
    } catch (const LimitReached& limit) {
        return limit.reason();
    } catch (const std::bad_alloc&) {
        return Reason::memory;
    }
    return std::nullopt;
}

}  // namespace interleave
