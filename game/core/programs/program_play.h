// A position of a program, or of a level with objects.
#pragma once
#include "game/core/model/play.h"
#include "game/core/programs/adviser.h"
#include "game/core/programs/code_pages.h"
#include "game/core/programs/stage.h"

namespace interleave::game {

// What all the positions of a program share.
struct ProgramParts {
    // The manual must outlive it.
    ProgramParts(const program::Subject& subject, const Manual& entries)
        : manual(entries), stage(subject), pages(*subject.image, subject.settings.is_level, entries), adviser(stage) {}

    const Manual& manual;
    Stage stage;
    CodePages pages;
    Adviser adviser;
};

class ProgramPlay final : public Play {
public:
    // The parts must outlive it.
    explicit ProgramPlay(const ProgramParts& parts) : parts_(&parts), moments_{parts.stage.start()} {}

    [[nodiscard]] std::unique_ptr<Play> copy() const override { return std::make_unique<ProgramPlay>(*this); }

    [[nodiscard]] bool is_move(const std::string& text) const override;
    [[nodiscard]] std::optional<std::string> push(const std::string& move) override;
    void keep(std::size_t moves) override { moments_ = first_moments(moves); }
    [[nodiscard]] std::size_t size() const override { return moments_.size() - 1; }
    [[nodiscard]] api::Moves moves() const override;
    [[nodiscard]] std::size_t bytes_per_move() const override;

    [[nodiscard]] bool program_ended() const override { return now().ends_program(); }
    [[nodiscard]] std::optional<WinKind> win() const override;
    [[nodiscard]] std::size_t loop_start() const override { return now().loop.value_or(ClosedLoop{}).start; }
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
    [[nodiscard]] const Moment& now() const { return *moments_.back(); }
    [[nodiscard]] Moments first_moments(std::size_t moves) const;
    [[nodiscard]] std::string why_lost() const;

    const ProgramParts* parts_;
    Moments moments_;
};

}  // namespace interleave::game
