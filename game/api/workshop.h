// The Workshop.
#pragma once
#include "game/api/common.h"
#include "solver/plan/solve.h"

namespace interleave::api {

// A level or a C# program, told apart as in a LevelRef.
struct Draft {
    std::string text;
    Omissible<std::string> name;
    Omissible<std::string> entry;
    API_FIELDS(Draft, text, name, entry)
};

struct ParsedDraft {
    std::string title;
    std::vector<Problem> errors;
    std::vector<Problem> warnings;
    Flag is_program;
    std::vector<std::string> tests;  // each may be the entry; with no entry and no `Main`, the first is
    API_FIELDS(ParsedDraft, title, errors, warnings, is_program, tests)
};

// With no search, so for every keystroke.
struct WorkshopParseRequest : Draft {
    API_REQUEST("workshop-parse", ParsedDraft, quick)
};

// A wrong `Expect` or `Par` is one too, by that name in lower case.
struct NamedWarning : Problem {
    std::string name;
    API_FIELDS(NamedWarning, message, line, column, end_line, end_column, name)
};

struct Measure {
    std::string label;
    std::string value;
    API_FIELDS(Measure, label, value)
};

inline EnumNames api_names(Verdict /*any*/) {
    return engine_names<Verdict>("Verdict", static_cast<std::size_t>(Verdict::unknown) + 1);
}

struct WorkshopReport {
    std::vector<Problem> errors;
    std::optional<Verdict> verdict;  // none when there are errors
    std::string text;
    std::optional<WinKind> win;
    std::optional<std::size_t> par;
    Moves moves;  // a shortest win
    std::uint64_t states = 0;
    std::vector<NamedWarning> warnings;
    std::vector<Measure> difficulty;
    API_FIELDS(WorkshopReport, errors, verdict, text, win, par, moves, states, warnings, difficulty)
};

struct WorkshopRequest : Draft {
    API_REQUEST("workshop", WorkshopReport, search)
};

}  // namespace interleave::api
