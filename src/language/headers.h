// What a level's header lines say.
#pragma once
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace interleave {

// In the order in which wins are tested.
enum class WinKind : std::uint8_t {
    failure,
    exception,
    unsafe_call,
    invariant,
    critical_section,
    deadlock,
    stuck,
    starvation,
};
inline constexpr int win_kind_count = 8;

// A set of kinds of win.
class Goals {
public:
    static constexpr Goals defaults() {
        Goals goals;
        goals.bits_ = (1U << static_cast<unsigned>(WinKind::stuck)) - 1;
        return goals;
    }
    [[nodiscard]] constexpr bool has(WinKind kind) const { return (bits_ & bit(kind)) != 0; }
    constexpr void add(WinKind kind) { bits_ |= bit(kind); }
    constexpr void remove(WinKind kind) { bits_ &= ~bit(kind); }
    bool operator==(const Goals&) const = default;

private:
    static constexpr unsigned bit(WinKind kind) { return 1U << static_cast<unsigned>(kind); }
    unsigned bits_ = 0;
};

enum class MemoryModel : std::uint8_t { sequential, tso, pso };
enum class Expectation : std::uint8_t { winnable, safe };

// The headers that change which moves exist and what wins.
struct Rules {
    Goals goals = Goals::defaults();
    MemoryModel memory = MemoryModel::sequential;
    bool allow_spurious_wakeup = false;
    bool allow_reorder = false;
    int capacity = 16;
    bool operator==(const Rules&) const = default;
};

struct Headers {
    std::string title;
    std::string objective;
    std::string lesson;
    std::string source;
    std::vector<std::string> hints;
    std::vector<std::string> tutorial;
    std::vector<std::string> background;
    std::vector<std::string> intended;  // the warnings of `check` that the level accepts
    Rules rules;
    bool goal_is_stated = false;
    Expectation expect = Expectation::winnable;
    std::optional<int> par;
    bool operator==(const Headers&) const = default;
};

// The spellings used in headers, options and JSON, such as "unsafe-call".
[[nodiscard]] std::string_view name_of(WinKind kind);
[[nodiscard]] std::string_view name_of(MemoryModel model);
[[nodiscard]] std::string_view name_of(Expectation expectation);
[[nodiscard]] std::vector<WinKind> kinds_in(Goals goals);

}  // namespace interleave
