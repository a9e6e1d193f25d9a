// The level screen, and the requests that answer with one.
#pragma once
#include <variant>

#include "game/api/board.h"
#include "src/machine/replay.h"

namespace interleave::api {

inline EnumNames api_names(MoveKind /*any*/) {
    return engine_names<MoveKind>("MoveKind", move_kinds.size());
}

inline EnumNames api_names(Outcome /*any*/) {
    return engine_names<Outcome>("PlayOutcome", static_cast<std::size_t>(Outcome::open) + 1);
}

struct HistoryEntry {
    std::string move;
    MoveKind kind = MoveKind::step;
    int thread = 0;
    int line = 0;
    std::string text;
    std::vector<std::string> changes;
    bool continues = false;              // it carries on the statement of the entry before it
    Omissible<std::string> thread_name;  // in a program, where a hint's thread may not have started yet
    API_FIELDS(HistoryEntry, move, kind, thread, line, text, changes, continues, thread_name)
};

struct ThreadLine {
    int thread = 0;
    int line = 0;
    API_FIELDS(ThreadLine, thread, line)
};

struct Win {
    std::variant<WinKind, Tag<"safe">> kind;
    std::string title;
    std::string explanation;
    std::string manual;
    std::vector<int> threads;       // those that the win is about
    std::vector<ThreadLine> lines;  // the two accesses of a data race
    bool cites_lines = false;       // the explanation gives line numbers
    std::size_t moves = 0;
    std::optional<int> par;
    bool hinted = false;
    bool preview = false;                 // it was only shown, and is not the player's
    std::optional<std::size_t> loop;      // for starvation, the index into the history at which the loop starts
    std::optional<std::uint64_t> states;  // for a true claim, how many the proof covered
    std::string lesson;
    std::string source;
    std::optional<std::vector<DiffLine>> fix;  // the level's code against its repair
    bool fix_proved = false;
    std::optional<std::string> fix_note;  // why the level's repair is not proved
    bool can_repair = false;
    std::optional<LevelLink> next;
    API_FIELDS(Win, kind, title, explanation, manual, threads, lines, cites_lines, moves, par, hinted, preview, loop,
               states, lesson, source, fix, fix_proved, fix_note, can_repair, next)
};

// What a level assumes or allows, such as its goals and its caches.
struct Rule : Tooltip {
    std::string label;
    API_FIELDS(Rule, text, manual, label)
};

// Show a control only if the level can use it.
struct Uses {
    bool context_switch = false;
    bool advance_inside = false;
    bool expand = false;
    bool wake = false;
    bool write_through = false;
    bool swap = false;
    bool stale = false;
    bool hoist = false;
    bool claim = false;
    API_FIELDS(Uses, context_switch, advance_inside, expand, wake, write_through, swap, stale, hoist, claim)
};

struct LevelView {
    std::optional<std::string> id;
    std::string revision;  // changes when the level's file does
    std::string label;
    std::string chapter;
    std::string title;
    std::string objective;
    std::optional<std::string> hint;  // the one under the objective; the rest are Additional Hints
    std::vector<std::string> tutorial;
    std::vector<Problem> warnings;  // where the file may not say what its author meant
    std::vector<Rule> rules;
    Uses uses;
    std::vector<Line> globals;  // without the methods
    std::vector<Line> invariants;
    Flag is_program;  // a C# file
    Flag has_heap;    // a C# file or a level with objects: its threads come and go, and it may have boxes
    API_FIELDS(LevelView, id, revision, label, chapter, title, objective, hint, tutorial, warnings, rules, uses,
               globals, invariants, is_program, has_heap)
};

struct OutputLine {
    int thread = 0;
    std::string text;
    API_FIELDS(OutputLine, thread, text)
};

struct Screen {
    LevelView level;
    Moves moves;                         // those asked for, up to the first that is illegal; `message` then says why
    Outcome outcome = Outcome::open;     // `lost`: the program has ended, or no move remains
    std::optional<std::string> message;  // why it is lost, why a loop is unfair, that no win is left
    std::optional<std::size_t> back_to;  // with no win left, how many moves to keep to have one again
    std::optional<std::size_t> undo_to;  // how many to keep to undo the last action
    bool ask_solver = false;             // `judge` can tell more
    std::vector<ThreadView> threads;     // all that have started, in that order, so an index lasts
    std::vector<SharedVariable> shared;
    std::vector<OutputLine> output;
    std::vector<HistoryEntry> history;
    std::string announcement;  // the last action and its result, for a screen reader
    std::optional<Win> win;
    std::vector<Box> objects;  // by rising id
    std::vector<WaitingTask> tasks;
    API_FIELDS(Screen, level, moves, outcome, message, back_to, undo_to, ask_solver, threads, shared, output, history,
               announcement, win, objects, tasks)
};

struct PositionRequest : Position {
    API_REQUEST("position", Screen, quick)
};

// The screen with what only the solver can tell. Moves made after a thread got stuck are taken back.
struct JudgeRequest : Position {
    API_REQUEST("judge", Screen, search)
};

API_ENUM(ClaimResult, true_, false_, unknown)

struct Claim {
    ClaimResult result = ClaimResult::unknown;
    std::string text;
    std::optional<Screen> screen;  // for a true claim, the position with its win
    API_FIELDS(Claim, result, text, screen)
};

struct ClaimRequest : Position {
    API_REQUEST("claim", Claim, search)
};

}  // namespace interleave::api
