// What several requests and responses share. All strings are plain text. Lines and columns count from 1,
// threads from 0.
#pragma once
#include "game/api/wire.h"
#include "src/language/wins.h"

namespace interleave::api {

inline EnumNames api_names(WinKind /*any*/) {
    return engine_names<WinKind>("WinKind", win_kind_count);
}

struct Empty {
    API_FIELDS(Empty)
};

// A message about a range of a text. Columns count characters; line 0 means no place.
struct Problem {
    std::string message;
    int line = 0;
    int column = 0;
    int end_line = 0;
    int end_column = 0;
    API_FIELDS(Problem, message, line, column, end_line, end_column)
};

API_ENUM(FailureKind, bad_request, not_found, bad_level, cancelled, internal)

struct Fault {
    FailureKind kind = FailureKind::internal;
    std::string message;
    Omissible<Problem> problem;
    API_FIELDS(Fault, kind, message, problem)
};

// Any request may get this in place of its response.
struct Failure {
    Fault error;
    API_FIELDS(Failure, error)
};

// Any response may have these beside its own fields.
struct News {
    Flag progress_changed;          // a view that keeps the progress itself should now export and save it
    Omissible<std::string> notice;  // something to tell the player once
    API_FIELDS(News, progress_changed, notice)
};

// A level by its `id`, or by its `text` and perhaps a `name`. A text is a C# program if the name ends in ".cs", or if
// it reads like one.
struct LevelRef {
    Omissible<std::string> id;
    Omissible<std::string> text;
    Omissible<std::string> name;
    Omissible<std::string> attempt;  // this code under the level's headers, as Repair attacks it
    Omissible<std::string> entry;    // of a program given as text: one of ParsedDraft::tests
    API_FIELDS(LevelRef, id, text, name, attempt, entry)
};

// Each is short, such as "0", "1:3" or "w1", and never holds a dot or white space.
using Moves = std::vector<std::string>;

struct Position {
    LevelRef level;
    Moves moves;
    Flag hinted;   // Additional Hints or the Map were used in this attempt
    Flag preview;  // a win here is only being shown, so it is not saved
    API_FIELDS(Position, level, moves, hinted, preview)
};

struct LevelLink {
    std::string id;
    std::string label;
    std::string title;
    API_FIELDS(LevelLink, id, label, title)
};

API_ENUM(TokenKind, plain, keyword, type, builtin, number, string, comment, shared, constant, method)

// A line's tokens, joined, are its text.
struct Token {
    TokenKind kind = TokenKind::plain;
    std::string text;
    Flag active;  // part of the statement that the thread stands at
    API_FIELDS(Token, kind, text, active)
};

API_ENUM(Change, same, removed, added)

struct DiffLine {
    Change change = Change::same;
    std::vector<Token> tokens;
    API_FIELDS(DiffLine, change, tokens)
};

}  // namespace interleave::api
