// The Capture the Flag chapter. Players count from 0.
#pragma once
#include "game/api/hints.h"
#include "src/ctf/rules.h"

namespace interleave::api {

inline EnumNames api_names(ctf::Team /*any*/) {
    return engine_names<ctf::Team>("Team", ctf::teams.size());
}

inline EnumNames api_names(ctf::Outcome /*any*/) {
    return engine_names<ctf::Outcome>("Outcome", ctf::outcomes.size());
}

using Square = std::pair<int, int>;  // x and y

struct Strategy {
    std::string name;
    std::string summary;
    bool uses_quantum = false;
    API_FIELDS(Strategy, name, summary, uses_quantum)
};

struct PuzzleResult {
    std::uint32_t rounds = 0;
    std::optional<int> par;
    bool hinted = false;
    Omissible<std::uint32_t> unaided_rounds;  // the fewest without hints, if that is more than `rounds`
    API_FIELDS(PuzzleResult, rounds, par, hinted, unaided_rounds)
};

struct PuzzleEntry {
    std::string id;
    std::string title;
    std::string objective;
    std::optional<PuzzleResult> result;
    API_FIELDS(PuzzleEntry, id, title, objective, result)
};

struct BoardEntry {
    std::string id;
    std::string summary;
    API_FIELDS(BoardEntry, id, summary)
};

struct CtfMenu {
    std::vector<PuzzleEntry> puzzles;
    std::vector<BoardEntry> boards;
    std::vector<Strategy> strategies;
    int default_quantum = 0;
    int max_quantum = 0;
    API_FIELDS(CtfMenu, puzzles, boards, strategies, default_quantum, max_quantum)
};

struct CtfMenuRequest : Empty {
    API_REQUEST("ctf-menu", CtfMenu, quick)
};

struct Side {
    Square flag;
    std::vector<Square> players;
    Strategy strategy;
    API_FIELDS(Side, flag, players, strategy)
};

struct Sides {
    Side red;
    Side blue;
    API_FIELDS(Sides, red, blue)
};

// The board as the match begins.
struct Field {
    int width = 0;
    int height = 0;
    int quantum = 0;
    Sides teams;
    API_FIELDS(Field, width, height, quantum, teams)
};

// A stuck try has `to` equal to `from`.
struct Try {
    ctf::Team team = ctf::Team::red;
    int player = 0;
    Square from;
    Square to;
    std::string text;
    API_FIELDS(Try, team, player, from, to, text)
};

// `begin` and `end` are a range of the tries.
struct Turn {
    int round = 0;
    ctf::Team team = ctf::Team::red;
    std::size_t begin = 0;
    std::size_t end = 0;
    std::string text;
    API_FIELDS(Turn, round, team, begin, end, text)
};

struct MatchView {
    Field field;
    std::vector<Try> tries;
    std::vector<Turn> turns;
    int round = 0;
    std::optional<ctf::Outcome> outcome;
    std::string result;  // a sentence: how it ended, or whose turn it is
    API_FIELDS(MatchView, field, tries, turns, round, outcome, result)
};

struct Pairing {
    std::string board;
    std::string red;
    std::string blue;
    std::int64_t quantum = 0;
    API_FIELDS(Pairing, board, red, blue, quantum)
};

// A whole match: by a shortest schedule to the outcome, or else in an order that the seed picks.
struct CtfWatchRequest : Pairing {
    Omissible<std::uint64_t> seed;
    Omissible<std::string> outcome;
    API_FIELDS(CtfWatchRequest, board, red, blue, quantum, seed, outcome)
    API_REQUEST("ctf-watch", MatchView, search)
};

struct Ending {
    ctf::Outcome outcome = ctf::Outcome::draw;
    std::string text;
    int rounds = 0;
    API_FIELDS(Ending, outcome, text, rounds)
};

struct Outcomes {
    std::vector<Ending> outcomes;
    bool complete = false;  // if not, a limit ended the search, and there may be others
    std::uint64_t states = 0;
    API_FIELDS(Outcomes, outcomes, complete, states)
};

struct CtfOutcomesRequest : Pairing {
    API_REQUEST("ctf-outcomes", Outcomes, search)
};

// A pick is the number of the player who tries next. Tries that leave no choice play themselves.
struct PuzzlePosition {
    std::string puzzle;
    std::vector<int> picks;
    API_FIELDS(PuzzlePosition, puzzle, picks)
};

struct Choice {
    ctf::Team team = ctf::Team::red;
    int player = 0;
    int share = 0;              // the most tries that it makes in a row
    std::vector<Square> route;  // the squares that they aim at, after its own
    bool stuck = false;
    API_FIELDS(Choice, team, player, share, route, stuck)
};

struct PuzzleLink {
    std::string id;
    std::string title;
    API_FIELDS(PuzzleLink, id, title)
};

struct PuzzleWin {
    std::optional<int> par;
    bool hinted = false;
    bool preview = false;
    std::string lesson;
    std::optional<PuzzleLink> next;
    API_FIELDS(PuzzleWin, par, hinted, preview, lesson, next)
};

struct PuzzleView {
    std::string title;
    std::string objective;
    std::optional<std::string> hint;
    std::vector<int> picks;  // those asked for, up to the first that is illegal; `refusal` then says why
    std::optional<std::string> refusal;
    MatchView match;
    std::vector<Choice> choices;
    std::optional<PuzzleWin> win;
    API_FIELDS(PuzzleView, title, objective, hint, picks, refusal, match, choices, win)
};

struct CtfPuzzleRequest : PuzzlePosition {
    Flag hinted;
    Flag preview;  // a win here is only being shown, so it is not saved
    API_FIELDS(CtfPuzzleRequest, puzzle, picks, hinted, preview)
    API_REQUEST("ctf-puzzle", PuzzleView, quick)
};

struct PickHint {
    std::string text;
    int player = 0;
    Tag<"pick"> kind;
    API_FIELDS(PickHint, text, player, kind)
};

struct ScheduleHint {
    std::string text;
    std::vector<int> picks;  // from the puzzle's start
    Tag<"schedule"> kind;
    API_FIELDS(ScheduleHint, text, picks, kind)
};

using PuzzleHint = std::variant<TextHint, PickHint, ScheduleHint, DeadEndHint>;

struct PuzzleHints {
    std::vector<PuzzleHint> hints;
    bool more = false;
    API_FIELDS(PuzzleHints, hints, more)
};

// The first `depth` hints for the position.
struct CtfHintRequest : PuzzlePosition {
    std::size_t depth = 0;
    API_FIELDS(CtfHintRequest, puzzle, picks, depth)
    API_REQUEST("ctf-hint", PuzzleHints, search)
};

}  // namespace interleave::api
