// Puts the original's headers in the place of the attempt's.
#include "solver/repair/attempt.h"

#include <algorithm>

namespace interleave {

Program load_attempt(const Program& original, const std::string& name, std::string_view bytes,
                     const Overrides& overrides) {
    Program attempt = load_program(name, bytes, overrides);
    if (attempt.properties.empty() && !original.properties.empty()) {
        Overrides with_properties = overrides;
        with_properties.properties = original.headers.properties;
        attempt = load_program(name, bytes, with_properties);
    }
    Headers& headers = attempt.headers;
    headers = original.headers;
    headers.expect = Expectation::safe;
    headers.par.reset();
    for (const WinKind kind : kinds_in(Goals::defaults())) headers.rules.goals.add(kind);
    for (Thread& thread : attempt.threads) {
        const auto same = std::ranges::find(original.threads, thread.name, &Thread::name);
        thread.is_background = same != original.threads.end() && same->is_background;
    }
    return attempt;
}

}  // namespace interleave
