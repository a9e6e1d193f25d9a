// The threads and the shared variables of a position.
#pragma once
#include "game/api/common.h"

namespace interleave::api {

struct Tooltip {
    std::string text;
    std::string manual;  // the id of an entry
    API_FIELDS(Tooltip, text, manual)
};

// The thread's statement starts on this line, or a call that it is inside does.
API_ENUM(LineMark, active, caller)

struct Line {
    int number = 0;  // in the level's file
    std::vector<Token> tokens;
    std::optional<Tooltip> tooltip;  // only a blank line has none
    Omissible<LineMark> mark;
    Flag starts_method;        // methods follow the thread's own lines
    Omissible<int> run_index;  // into ThreadView::run; lines come in the run's present order
    API_FIELDS(Line, number, tokens, tooltip, mark, starts_method, run_index)
};

// Append `moves` to the position.
struct Option {
    std::string label;
    Moves moves;
    API_FIELDS(Option, label, moves)
};

// No option: refused, for `reason`. One: do it. More: ask the player `prompt`.
struct Control {
    std::vector<Option> options;
    std::optional<std::string> reason;
    std::optional<std::string> prompt;
    API_FIELDS(Control, options, reason, prompt)
};

API_ENUM_JOINED_BY('_', ControlName, advance, advance_inside, wake, write_through, stale, hoist)

struct Controls {
    Control advance;
    Control advance_inside;
    Control wake;
    Control write_through;
    Control stale;  // one step that does not take the newest write, as the first two always do
    Control hoist;
    API_FIELDS(Controls, advance, advance_inside, wake, write_through, stale, hoist)

    [[nodiscard]] const Control& operator[](ControlName name) const {
        const auto all = std::apply([](const auto&... control) { return std::array{&control...}; }, fields());
        return *all.at(static_cast<std::size_t>(name));
    }
};

// A statement that the thread has yet to finish, in the run where it stands.
struct RunEntry {
    int line = 0;
    std::string text;
    Control up;
    Control down;
    API_FIELDS(RunEntry, line, text, up, down)
};

struct NamedValue {
    std::string name;
    std::string value;
    API_FIELDS(NamedValue, name, value)
};

struct Temporary {
    std::string name;  // as in the expansion
    std::string of;    // the source that it holds the value of
    std::string value;
    API_FIELDS(Temporary, name, of, value)
};

struct Variable {
    std::string name;
    std::string type;
    std::string value;
    std::optional<std::string> was;  // before the last action, if that changed it
    Omissible<int> target;           // the id of the box that it refers to
    API_FIELDS(Variable, name, type, value, was, target)
};

// A thread's next step, made to use one write of a history.
struct Pick {
    int thread = 0;
    std::string label;
    Moves moves;
    API_FIELDS(Pick, thread, label, moves)
};

struct KeptWrite {
    std::string value;
    std::vector<int> visible_to;  // the threads that may still read it
    std::vector<Pick> picks;
    API_FIELDS(KeptWrite, value, visible_to, picks)
};

API_ENUM(SharedKind, variable, object, constant)

struct SharedVariable : Variable {
    SharedKind kind = SharedKind::variable;
    Tooltip tooltip;
    std::vector<KeptWrite> history;  // oldest first; empty unless memory keeps more than the newest
    API_FIELDS(SharedVariable, name, type, value, was, target, kind, tooltip, history)
};

// A field, an element, or a fact about one of the library's objects, such as a task's status.
struct BoxField : Variable {
    std::vector<KeptWrite> history;  // as a shared variable's
    API_FIELDS(BoxField, name, type, value, was, target, history)
};

API_ENUM(BoxKind, object, collection, task, library)

// An object on the heap.
struct Box {
    int id = 0;  // the same from move to move; a newer object has a higher one
    BoxKind kind = BoxKind::object;
    std::string type;
    std::string label;    // "Node #2", as the value of a reference to it reads
    std::string summary;  // "2 items", "locked by t1"; may be empty
    std::vector<BoxField> fields_;
    bool garbage = false;  // the last action left nothing that refers to it; after the next it is gone
    API_FIELDS(Box, id, kind, type, label, summary, fields_, garbage)
};

// An async method that has begun, and is on no thread.
struct WaitingTask {
    std::string name;       // of the method
    std::string awaits;     // a whole sentence
    std::string resumes;    // a whole sentence: at which line it goes on, and on which thread
    Line line;              // that of its `await`
    Omissible<int> target;  // the box of what it awaits
    API_FIELDS(WaitingTask, name, awaits, resumes, line, target)
};

struct StackFrame {
    std::string method;
    std::string file;
    int line = 0;
    std::string text;  // of that line
    API_FIELDS(StackFrame, method, file, line, text)
};

API_ENUM(InstructionKind, read, compute, write, call, test)
// `next` ones run in the thread's next step.
API_ENUM(InstructionStatus, done, next, later)

// One of the Read, Compute and Write instructions that Expand shows.
struct Instruction {
    InstructionKind kind = InstructionKind::compute;
    std::string text;     // "t1 = counter", "test t1"
    std::string subject;  // the same, to stand after the name of its kind: "t1"
    bool shared = false;  // it is a shared access, and so takes a step of its own
    InstructionStatus status = InstructionStatus::later;
    API_FIELDS(Instruction, kind, text, subject, shared, status)
};

struct Blocked {
    std::string text;     // a whole sentence
    std::string on;       // an object or a condition
    std::vector<int> by;  // the threads to wait for
    API_FIELDS(Blocked, text, on, by)
};

API_ENUM(ThreadStatus, ready, blocked, ended, not_started)

struct ThreadView {
    std::string name;
    ThreadStatus status = ThreadStatus::ready;
    bool background = false;
    bool in_critical_section = false;
    std::optional<Blocked> blocked;
    std::vector<Line> lines;
    std::optional<int> active_line;
    bool mid_statement = false;  // it has taken some steps of its statement, but not all
    std::vector<Instruction> expansion;
    std::vector<Variable> locals;
    std::vector<Temporary> temporaries;
    std::vector<NamedValue> cache;  // oldest first
    std::vector<NamedValue> hoisted;
    std::vector<RunEntry> run;
    Controls controls;
    std::vector<StackFrame> stack;  // in a program: the user's calls, outermost first; `lines` are the last one's
    API_FIELDS(ThreadView, name, status, background, in_critical_section, blocked, lines, active_line, mid_statement,
               expansion, locals, temporaries, cache, hoisted, run, controls, stack)
};

}  // namespace interleave::api
