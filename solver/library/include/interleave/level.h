// Loads a level or a C# program, makes its moves and solves it. All is immutable and cheap to copy.
#pragma once
#include <interleave/search.h>

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace interleave::v1 {

// A bad level or an illegal move. what() is the message that the command line would print.
class Error : public std::runtime_error {
public:
    explicit Error(const std::string& message, int line = 0) : std::runtime_error(message), line_(line) {}
    // In the level; 0 if the fault has no place there.
    [[nodiscard]] int line() const { return line_; }

private:
    int line_;
};

// Spelt as on the command line.
struct Overrides {
    std::vector<std::pair<std::string, std::string>> constants{};
    std::optional<std::string> goal{};
    std::optional<std::string> memory{};
    std::optional<std::string> allow{};
    std::optional<int> capacity{};
    std::vector<std::string> with{};  // the paths of a program's other files
    std::optional<std::string> entry{};
    std::optional<int> bits{};
    std::optional<std::string> timeouts{};
    std::optional<int> pool{};
    std::vector<std::string> properties{};  // formulas, in place of a level's own
    std::optional<std::string> fairness{};
};

// As in a trace's JSON. `line`, `text` and `file` only describe it: making a move ignores them.
struct Move {
    std::string kind = "step";  // or "wake", "write-through", "swap", "hoist"
    int thread = 0;
    std::vector<int> choice{};
    std::string variable{};
    int position = 0;
    int line = 0;
    std::string text{};
    int stale = 0;
    std::string file{};  // in a program
    bool operator==(const Move&) const = default;
};

struct Variable {
    std::string name;   // "counter", "flag[1]", "mutex"
    std::string value;  // "2", "true", "held by ONE"
    bool operator==(const Variable&) const = default;
};

class Position {
public:
    // Those that can be made, so none after a win or the end of the program.
    [[nodiscard]] std::vector<Move> moves() const;
    // Throws Error if the move can't be made.
    [[nodiscard]] Position after(const Move& move) const;

    // The kind, such as "deadlock", or empty. Only a search can tell `stuck`, `starvation` and `property`.
    [[nodiscard]] std::string win() const;
    [[nodiscard]] std::vector<Variable> variables() const;
    // Where the thread stands; 0 if it has ended or may not start yet. Throws std::out_of_range.
    [[nodiscard]] int line(int thread) const;
    // The thread's own variables that are in scope, callers' first; in a program, those of its innermost call. Throws
    // std::out_of_range.
    [[nodiscard]] std::vector<Variable> locals(int thread) const;

    // The same state of one Level, or of its copies, whatever moves led there.
    [[nodiscard]] bool operator==(const Position& other) const;
    [[nodiscard]] std::size_t hash() const;

private:
    friend struct Internals;
    struct Data;
    explicit Position(std::shared_ptr<const Data> data) : data_(std::move(data)) {}
    std::shared_ptr<const Data> data_;
};

struct Solution : SearchSummary {
    std::string win;  // for `winnable`
    bool optimal = false;
    std::vector<Move> trace;
    std::optional<std::size_t> loop;  // for starvation or a property, the move at which the cycle starts
    bool bounds_staleness = false;    // under `relaxed`, a history passed the capacity, so older reads were not tried
    std::string story{};              // of a program's bug, in lines, for a person to read
};

struct Outcome {
    std::string ending;               // "ends", "failure", "exception", "unsafe-call" or "deadlock"
    std::vector<std::string> output;  // a string for each line
    std::vector<Move> trace;          // a shortest one
};

struct Outcomes {
    std::vector<Outcome> outcomes;
    bool complete = false;
    std::string reason;  // if it is not, as in SearchSummary
    bool bounds_staleness = false;
};

class Level {
public:
    // These throw Error. `name` is shown in it. A path or a name that ends in `.cs` is that of a C# program.
    [[nodiscard]] static Level from_file(const std::string& path, const Overrides& overrides = {});
    [[nodiscard]] static Level from_text(std::string_view text, const Overrides& overrides = {},
                                         const std::string& name = "level");

    [[nodiscard]] std::string title() const;
    // Of a program, only the threads that are there from the start. Others are numbered as they start.
    [[nodiscard]] std::vector<std::string> thread_names() const;
    [[nodiscard]] Position start() const;

private:
    friend struct Internals;
    struct Data;
    explicit Level(std::shared_ptr<const Data> data) : data_(std::move(data)) {}
    std::shared_ptr<const Data> data_;
};

// The xUnit, NUnit and MSTest methods of a C# file that are not skipped, as Overrides::entry takes them. Throws Error.
[[nodiscard]] std::vector<std::string> tests_in(const std::string& path, const Overrides& overrides = {});

// Finds a shortest win or proves that there is none. Throws Error when a step passes a limit of the language.
[[nodiscard]] Solution solve(const Level& level, const Limits& limits = {});
// Every way in which the level can finish, whatever its goal, and what it has then printed. Throws as solve() does.
[[nodiscard]] Outcomes outcomes(const Level& level, const Limits& limits = {});

}  // namespace interleave::v1

template <>
struct std::hash<interleave::v1::Position> {
    std::size_t operator()(const interleave::v1::Position& position) const { return position.hash(); }
};
