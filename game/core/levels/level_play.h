// A position of a level that runs on the machine of levels.
#pragma once
#include "game/core/levels/board.h"
#include "game/core/levels/playthrough.h"
#include "game/core/model/play.h"

namespace interleave::game {

class LevelPlay final : public Play {
public:
    // The board must outlive it.
    explicit LevelPlay(const Board& board) : board_(&board), play_(board.machine) {}

    [[nodiscard]] std::unique_ptr<Play> copy() const override { return std::make_unique<LevelPlay>(*this); }

    [[nodiscard]] bool is_move(const std::string& text) const override;
    [[nodiscard]] std::optional<std::string> push(const std::string& move) override;
    void keep(std::size_t moves) override { play_.keep(moves); }
    [[nodiscard]] std::size_t size() const override { return play_.size(); }
    [[nodiscard]] api::Moves moves() const override;
    [[nodiscard]] std::size_t bytes_per_move() const override;

    [[nodiscard]] bool program_ended() const override { return play_.program_ended(); }
    [[nodiscard]] std::optional<WinKind> win() const override { return play_.win(); }
    [[nodiscard]] std::size_t loop_start() const override { return play_.loop().value_or(Loop{}).start; }
    [[nodiscard]] Ending ending() const override;

    [[nodiscard]] Advice solve_after(std::size_t moves, const SearchOptions& search) const override;
    [[nodiscard]] StuckTest stuck_after(std::size_t moves, const SearchOptions& search) const override;
    [[nodiscard]] std::unique_ptr<Survey> survey_after(std::size_t moves, SearchOptions search) const override;

    [[nodiscard]] std::vector<api::HistoryEntry> history(std::size_t first) const override;
    [[nodiscard]] std::string variable_of(std::size_t move) const override;
    void draw(const Ending& end, api::Screen& screen) override;
    void explain(const Ending& end, api::Win& win) const override;
    [[nodiscard]] why::Explanation why_won(const Ending& end) const override;

private:
    [[nodiscard]] Trace first_moves(std::size_t count) const;

    const Board* board_;
    Playthrough play_;
};

[[nodiscard]] Advice advice_of(const Machine& machine, const Solution& solution);

}  // namespace interleave::game
