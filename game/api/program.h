// Checks a C# program of several files, with no board.
#pragma once
#include "game/api/workshop.h"

namespace interleave::api {

struct ProgramFile {
    std::string name;
    std::string text;
    API_FIELDS(ProgramFile, name, text)
};

struct ProgramProblem : Problem {
    std::string file;
    API_FIELDS(ProgramProblem, message, line, column, end_line, end_column, file)
};

struct ProgramReport {
    std::vector<ProgramProblem> errors;
    std::vector<std::string> tests;  // each may be given as the entry
    std::optional<Verdict> verdict;  // none when there are errors
    std::optional<WinKind> win;
    std::string text;  // the verdict, and the story of a bug, in lines
    std::uint64_t states = 0;
    API_FIELDS(ProgramReport, errors, tests, verdict, win, text, states)
};

// The headers of the first file count.
struct ProgramRequest {
    std::vector<ProgramFile> files;
    Omissible<std::string> entry;
    API_FIELDS(ProgramRequest, files, entry)
    API_REQUEST("program", ProgramReport, search)
};

}  // namespace interleave::api
