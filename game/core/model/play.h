// A position of a Playable. Its moves are the short strings of the API, and its threads the API's numbers.
#pragma once
#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "game/api/screen.h"
#include "game/core/model/survey.h"
#include "solver/plan/solve.h"
#include "solver/why/explanation.h"

namespace interleave::game {

// What a search found from some position.
struct Advice {
    Verdict verdict = Verdict::unknown;
    std::optional<WinKind> win;
    std::optional<Reason> reason;  // for `unknown`
    api::Moves moves;              // those that remain
    std::uint64_t states = 0;
};

struct Ending {
    Outcome outcome = Outcome::open;
    std::optional<WinKind> win;
    std::optional<int> victim;  // the thread that is stuck or starves
    bool program_ended = false;
    std::string why_lost;    // sentences
    std::string loop_fault;  // why the loop that ends here is no starvation, as a clause
};

struct StuckTest {
    std::optional<Ending> win;
    std::optional<Reason> limit;  // what kept the search from telling
};

class Play {
public:
    virtual ~Play() = default;
    [[nodiscard]] virtual std::unique_ptr<Play> copy() const = 0;

    [[nodiscard]] virtual bool is_move(const std::string& text) const = 0;
    // Makes a move for which is_move() holds, or says in a clause why it can't be made.
    [[nodiscard]] virtual std::optional<std::string> push(const std::string& move) = 0;
    virtual void keep(std::size_t moves) = 0;
    [[nodiscard]] virtual std::size_t size() const = 0;
    [[nodiscard]] virtual api::Moves moves() const = 0;
    // Every state on the way is kept, so large states allow fewer moves.
    [[nodiscard]] virtual std::size_t bytes_per_move() const = 0;

    [[nodiscard]] virtual bool program_ended() const = 0;
    // Any win but `stuck`, which takes a search.
    [[nodiscard]] virtual std::optional<WinKind> win() const = 0;
    // The index of the first move of the loop that ends here; 0 if none does.
    [[nodiscard]] virtual std::size_t loop_start() const = 0;
    [[nodiscard]] virtual Ending ending() const = 0;

    // These three are about the position after so many of its moves.
    [[nodiscard]] virtual Advice solve_after(std::size_t moves, const SearchOptions& search) const = 0;
    [[nodiscard]] virtual StuckTest stuck_after(std::size_t moves, const SearchOptions& search) const = 0;
    [[nodiscard]] virtual std::unique_ptr<Survey> survey_after(std::size_t moves, SearchOptions search) const = 0;

    // The moves from `first` on.
    [[nodiscard]] virtual std::vector<api::HistoryEntry> history(std::size_t first) const = 0;
    // That a hoist or a write-through is about.
    [[nodiscard]] virtual std::string variable_of(std::size_t move) const = 0;
    // Fills in the threads, what they share, the output, the history and what the last action was.
    virtual void draw(const Ending& end, api::Screen& screen) = 0;
    // Fills in the explanation, and the threads and lines that it is about.
    virtual void explain(const Ending& end, api::Win& win) const = 0;
    // `end` must be a win.
    [[nodiscard]] virtual why::Explanation why_won(const Ending& end) const = 0;
};

// Makes moves up to the first that is illegal, and then says why it is.
[[nodiscard]] std::string make_moves(Play& play, const api::Moves& moves);
// The same for a position, of which the play may have made the first moves already. False if one is illegal.
bool go_to(Play& play, const api::Moves& position);

}  // namespace interleave::game
