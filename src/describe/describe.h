// Puts states, moves and wins in the program's own names, for people.
#pragma once
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "src/code/code.h"
#include "src/machine/machine.h"
#include "src/machine/replay.h"

namespace interleave {

struct NamedValue {
    std::string name;   // "counter", "flag[1]", "mutex"
    std::string value;  // "2", "true", "held by ONE"
    bool operator==(const NamedValue&) const = default;
};

struct TypedValue {
    std::string name;
    std::string value;
    Type type;
};

// One entry for each shared variable, array element and object, in the order of their declarations.
[[nodiscard]] std::vector<NamedValue> shared_values(const Machine& machine, const State& state);
// The thread's declared locals that are in scope, callers' first.
[[nodiscard]] std::vector<NamedValue> local_values(const Machine& machine, const ThreadState& thread);
[[nodiscard]] std::vector<TypedValue> typed_locals(const Machine& machine, const ThreadState& thread);
// The thread's cache, oldest first.
[[nodiscard]] std::vector<NamedValue> pending_writes(const Machine& machine, const State& state, ThreadId thread);
// Stmt::head of where the thread stands; empty if it has ended or may not start yet.
[[nodiscard]] std::optional<Span> active_statement(const Machine& machine, const State& state, ThreadId thread);
// "2", or for an object "held by ONE".
[[nodiscard]] std::string element_text(const Machine& machine, const State& state, Element element);
[[nodiscard]] std::string object_text(const Machine& machine, ObjectId id, const ObjectState& object);
// Names words of memory. Neighbouring halves of one value are joined, and a lone half says which it is.
[[nodiscard]] std::vector<NamedValue> word_values(const Machine& machine, std::span<const WordValue> words);
// Where a thread stands in one of its frames.
struct FramePlace {
    int pc = 0;    // in a caller, of the call
    int base = 0;  // in the stack
};
// Innermost first; none if the thread stands nowhere.
[[nodiscard]] std::vector<FramePlace> frames_of(const ThreadState& thread);
// What an entry of a frame holds.
[[nodiscard]] std::string entry_text(const Machine& machine, const ThreadState& thread, int base,
                                     const StackEntry& entry);
// "ONE", "ONE and TWO", "ONE, TWO and THREE".
[[nodiscard]] std::string thread_names(const Machine& machine, std::span<const ThreadId> threads);
// "a = 1, b = true": the last few.
[[nodiscard]] std::string values_text(std::span<const NamedValue> values);
// Code, or the source of a span, on one line and shortened if it is long.
[[nodiscard]] std::string one_line(std::string_view code);
[[nodiscard]] std::string excerpt(const Source& source, Span span);

// What a move did, in short phrases: "reads counter = 0", "counter = 1", "mutex: held by ONE".
[[nodiscard]] std::vector<std::string> describe_changes(const Machine& machine, const Transition& transition);
// A sentence or two on why a won replay is a win.
[[nodiscard]] std::string explain_win(const Machine& machine, const Replay& won);
[[nodiscard]] bool explanation_cites_lines(WinKind kind);
// The threads that a won replay is about.
[[nodiscard]] std::vector<ThreadId> threads_of_win(const Machine& machine, const Replay& won);

}  // namespace interleave
