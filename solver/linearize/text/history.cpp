#include "solver/linearize/text/history.h"

#include <algorithm>

namespace interleave::linearize {

std::vector<const MadeCall*> History::calls_of(int thread) const {
    std::vector<const MadeCall*> own;
    for (const MadeCall& call : calls) {
        if (call.thread == thread) own.push_back(&call);
    }
    return own;
}

std::vector<Event> events_of(const History& history) {
    std::vector<Event> events;
    for (const MadeCall& call : history.calls) {
        events.push_back({&call, false});
        if (call.returned) events.push_back({&call, true});
    }
    std::ranges::sort(events, {}, [](const Event& event) {
        return event.is_return ? event.call->returned.value_or(0) : event.call->began;
    });
    return events;
}

std::string letter_of(int thread) {
    return {thread == 0 ? 'S' : static_cast<char>('A' + thread - 1)};
}

}  // namespace interleave::linearize
