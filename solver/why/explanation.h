// Why a trace wins, in words and in its own moves.
#pragma once
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace interleave::why {

struct Access {
    int thread = 0;                   // in a program, a serial
    std::optional<std::size_t> move;  // in the trace; none for what the thread has yet to do
    int line = 0;
    std::string text;  // "reads `counter` = 0"
};

struct Cause {
    std::optional<std::size_t> switch_before;  // the first move after the switch; none if the cause is no switch
    std::vector<Access> accesses;              // two at most, the earlier first
    std::string text;                          // a sentence
};

struct Explanation {
    std::string summary;        // a sentence or two
    std::vector<Cause> causes;  // in the order of the trace
    bool is_complete = true;    // if not, the bound on the work left some switches untried
};

}  // namespace interleave::why
