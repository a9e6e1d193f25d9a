// The spellings of the headers' keyword values.
#include "src/language/headers.h"

#include <array>

namespace interleave {

std::string_view name_of(WinKind kind) {
    constexpr std::array<std::string_view, win_kind_count> names{
        "failure", "exception", "unsafe-call", "invariant", "critical-section", "deadlock", "stuck", "starvation"};
    return names.at(static_cast<std::size_t>(kind));
}

std::string_view name_of(MemoryModel model) {
    constexpr std::array<std::string_view, 3> names{"sequential", "tso", "pso"};
    return names.at(static_cast<std::size_t>(model));
}

std::string_view name_of(Expectation expectation) {
    return expectation == Expectation::safe ? "safe" : "winnable";
}

std::vector<WinKind> kinds_in(Goals goals) {
    std::vector<WinKind> kinds;
    for (int i = 0; i < win_kind_count; ++i) {
        if (goals.has(static_cast<WinKind>(i))) kinds.push_back(static_cast<WinKind>(i));
    }
    return kinds;
}

}  // namespace interleave
