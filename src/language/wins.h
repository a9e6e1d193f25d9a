// The kinds of win, one row each.
#pragma once
#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

namespace interleave {

// Checkpoints hold these numbers, so a new kind goes at the end.
enum class WinKind : std::uint8_t {
    failure,
    exception,
    unsafe_call,
    invariant,
    critical_section,
    deadlock,
    stuck,
    starvation,
    data_race,
    property,
};

// What a win is a fact about. One about a state's future needs the whole graph, so it is looked for last.
enum class WonBy : std::uint8_t { step, state, future };

struct WinRow {
    WinKind kind = WinKind::failure;
    std::string_view name;  // in headers, options and JSON
    WonBy won_by = WonBy::step;
    bool is_default = false;
    std::string_view aim;     // follows "you can"
    std::string_view title;   // of the win, once it is made
    std::string_view lack;    // follows "the program has", where it can't be won this way
    std::string_view plural;  // follows "it did not look for"
};

// In the order in which wins are tested.
inline constexpr auto win_rows = std::to_array<WinRow>({
    {WinKind::failure, "failure", WonBy::step, true, "reach a failure", "Failure reached", "no `failure` and no assert",
     "failures"},
    {WinKind::exception, "exception", WonBy::step, true, "make a thread throw an exception", "Exception thrown",
     "nothing that can throw", "exceptions"},
    {WinKind::unsafe_call, "unsafe-call", WonBy::step, true, "make an unsafe call", "Unsafe call",
     "no operation that makes a Queue or Stack busy", "unsafe calls"},
    {WinKind::invariant, "invariant", WonBy::state, true, "break an invariant", "Invariant broken", "no INVARIANT",
     "broken invariants"},
    {WinKind::critical_section, "critical-section", WonBy::state, true, "get two threads into the critical section",
     "Critical section breached", "no critical_section()", "breached critical sections"},
    {WinKind::deadlock, "deadlock", WonBy::state, true, "cause a deadlock", "Deadlock", "nothing that blocks",
     "deadlocks"},
    {WinKind::data_race, "data-race", WonBy::state, false, "cause a data race", "Data race",
     "no use of a shared variable", "data races"},
    {WinKind::stuck, "stuck", WonBy::future, false, "get a thread stuck for ever", "Stuck for ever",
     "no loop and nothing that blocks", "hangs"},
    {WinKind::starvation, "starvation", WonBy::future, false, "starve a thread", "Starvation",
     "no loop and nothing that blocks", "starvation"},
    {WinKind::property, "property", WonBy::future, false, "break a property", "Property broken", "no Property",
     "broken properties"},
});
inline constexpr int win_kind_count = win_rows.size();

[[nodiscard]] constexpr const WinRow& row_of(WinKind kind) {
    return *std::ranges::find(win_rows, kind, &WinRow::kind);
}

[[nodiscard]] constexpr std::string_view name_of(WinKind kind) {
    return row_of(kind).name;
}

// Whether its trace is a lead-in and a loop.
[[nodiscard]] constexpr bool is_won_by_loop(WinKind kind) {
    return kind == WinKind::starvation || kind == WinKind::property;
}

// A set of kinds of win.
class Goals {
public:
    static constexpr Goals defaults() {
        Goals goals;
        for (const WinRow& row : win_rows) {
            if (row.is_default) goals.add(row.kind);
        }
        return goals;
    }
    [[nodiscard]] constexpr bool has(WinKind kind) const { return (bits_ & bit(kind)) != 0; }
    // Whether some goal is won by a fair loop.
    [[nodiscard]] constexpr bool has_loops() const { return has(WinKind::starvation) || has(WinKind::property); }
    constexpr void add(WinKind kind) { bits_ |= bit(kind); }
    constexpr void remove(WinKind kind) { bits_ &= ~bit(kind); }
    bool operator==(const Goals&) const = default;

private:
    static constexpr unsigned bit(WinKind kind) { return 1U << static_cast<unsigned>(kind); }
    unsigned bits_ = 0;
};

// In the order of the rows.
[[nodiscard]] inline std::vector<WinKind> kinds_in(Goals goals) {
    std::vector<WinKind> kinds;
    for (const WinRow& row : win_rows) {
        if (goals.has(row.kind)) kinds.push_back(row.kind);
    }
    return kinds;
}

}  // namespace interleave
