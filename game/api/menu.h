// The main menu, saved progress, and the files of levels.
#pragma once
#include <map>

#include "game/api/common.h"

namespace interleave::api {

struct Result {
    std::optional<std::uint32_t> moves;      // the fewest; none for a true claim of safety
    bool hinted = false;                     // every win so far used hints
    Omissible<std::uint32_t> unaided_moves;  // the fewest without hints, if that is more than `moves`
    bool operator==(const Result&) const = default;
    API_FIELDS(Result, moves, hinted, unaided_moves)
};

struct RepairResult {
    bool hinted = false;
    bool operator==(const RepairResult&) const = default;
    API_FIELDS(RepairResult, hinted)
};

struct ProgressFile {
    std::uint64_t version = 0;
    std::map<std::string, Result> levels;
    Omissible<std::map<std::string, RepairResult>> repairs;
    API_FIELDS(ProgressFile, version, levels, repairs)
};

struct Progress {
    ProgressFile progress;
    std::optional<std::string> unsaved;  // why some of it would be lost if the game ended now
    API_FIELDS(Progress, progress, unsaved)
};

struct ProgressExportRequest : Empty {
    API_REQUEST("progress-export", Progress, quick)
};

struct ImportedProgress : Progress {
    std::vector<std::string> left_out;  // levels that it called safe, though they can be won
    API_FIELDS(ImportedProgress, progress, unsaved, left_out)
};

// Merges a progress file, parsed or as its text, into what is there.
struct ProgressImportRequest {
    Omissible<Unread> progress;
    Omissible<std::string> text;
    API_FIELDS(ProgressImportRequest, progress, text)
    API_REQUEST("progress-import", ImportedProgress, quick)
};

struct MenuResult : Result {
    std::optional<int> par;
    API_FIELDS(MenuResult, moves, hinted, unaided_moves, par)
};

API_ENUM(RepairStatus, open, repaired)

struct MenuLevel : LevelLink {
    std::optional<MenuResult> result;  // until it is won, nothing tells whether the level is safe
    std::optional<RepairStatus> repair;
    std::optional<std::string> error;  // why a file given to `play PATH` can't be played
    API_FIELDS(MenuLevel, id, label, title, result, repair, error)
};

struct MenuChapter {
    std::string id;
    std::string title;
    std::string summary;
    std::vector<MenuLevel> levels;
    API_FIELDS(MenuChapter, id, title, summary, levels)
};

struct Menu {
    std::string title;
    std::vector<MenuChapter> chapters;
    std::optional<LevelLink> next;     // the first level that is not yet won
    std::optional<std::string> start;  // the level to open at once, when `play` was given one file
    bool watched = false;              // levels come from files that may change: poll `stamp`
    Omissible<Moves> start_moves;      // the trace that `play` was given: open `start` at its end, as a preview
    API_FIELDS(Menu, title, chapters, next, start, watched, start_moves)
};

struct MenuRequest : Empty {
    API_REQUEST("menu", Menu, quick)
};

struct LevelFile {
    std::string name;
    std::string text;
    API_FIELDS(LevelFile, name, text)
};

// A level's whole file, to start from in the Workshop.
struct SourceRequest {
    LevelRef level;
    API_FIELDS(SourceRequest, level)
    API_REQUEST("source", LevelFile, quick)
};

// Changes whenever a file given to `play PATH` does.
struct Stamp {
    std::string stamp;
    API_FIELDS(Stamp, stamp)
};

struct StampRequest : Empty {
    API_REQUEST("stamp", Stamp, quick)
};

}  // namespace interleave::api
