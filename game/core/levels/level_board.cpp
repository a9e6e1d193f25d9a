#include "game/core/levels/level_board.h"

#include <algorithm>

#include "game/core/levels/level_play.h"
#include "game/core/levels/move_text.h"
#include "game/core/model/check_view.h"
#include "game/core/model/pieces.h"
#include "solver/repair/attempt.h"
#include "src/code/code.h"
#include "src/machine/memory_system.h"

namespace interleave::game {
namespace {

class LevelBoard final : public Playable {
public:
    LevelBoard(Program program, const Manual& manual) : board_(Machine(std::move(program)), manual) {}

    [[nodiscard]] const Headers& headers() const override { return program().headers; }
    [[nodiscard]] const Listing& listing() const override { return board_.listing; }
    [[nodiscard]] Listing listing_of(const std::string& text) const override {
        return Listing(Source("your repair", text), &program());
    }
    [[nodiscard]] std::size_t bytes() const override {
        return board_.machine.code().instructions.size() * sizeof(Instruction);
    }

    void describe(api::LevelView& view) const override {
        const Rules& rules = headers().rules;
        view.warnings = doubts();
        view.uses = {.context_switch = program().threads.size() > 1,
                     .advance_inside = board_.has_long_statement,
                     .expand = board_.has_long_statement,
                     .wake = board_.has_wake,
                     .write_through = board_.machine.memory_system().delays_writes(),
                     .swap = rules.allow_reorder,
                     .stale = rules.memory == MemoryModel::relaxed,
                     .hoist = rules.allow_hoist};
        for (const int line : board_.global_lines) view.globals.push_back(line_view(listing(), board_.tooltips, line));
        for (const int line : listing().lines_in(program().invariant_code.value_or(Span{})))
            view.invariants.push_back(line_view(listing(), board_.tooltips, line));
        for (const HeaderPlace& place : program().header_places) {
            if (place.key != "Property") continue;
            for (const int line : listing().lines_in(place.entry))
                view.invariants.push_back(line_view(listing(), board_.tooltips, line));
        }
    }

    [[nodiscard]] std::unique_ptr<Play> start() const override { return std::make_unique<LevelPlay>(board_); }

    [[nodiscard]] Advice solve(const SearchOptions& search) const override {
        return advice_of(board_.machine, interleave::solve(board_.machine, {.search = search}));
    }

    // A player can count a small level's states on its Map, so the count is the unreduced one if that is quick.
    [[nodiscard]] std::uint64_t states_covered(const Advice& proof, const SearchOptions& search) const override {
        return std::max(proof.states,
                        interleave::solve(board_.machine, {.search = search, .reduce = Reduce::none}).states);
    }

    [[nodiscard]] api::WorkshopReport check(const SearchOptions& search) const override {
        const LevelCheck checked = check_level(board_.machine, {.search = search});
        return check_view(listing(), doubts(), advice_of(board_.machine, checked.solution), checked);
    }

    [[nodiscard]] bool can_be_repaired() const override { return true; }

    [[nodiscard]] std::vector<std::string> repair_rules() const override {
        return {
            "The level's goals, memory model and allowances still apply. Its threads, INVARIANT and properties stay as "
            "they are.",
            "Asserts, failures and the conditions that guard them, critical_section(), noncritical_section() and "
            "progress() may not be added, removed or altered.",
            "No atomic, await or Environment.Exit may be added.",
            "The repair must be safe from the level's goal, and from every default kind of win.",
            "Each critical section, check and thread's end that could be reached still can be, the threads still do "
            "their work, and none can become stuck."};
    }

    [[nodiscard]] JudgedRepair judge_repair(const std::string& name, const std::string& text,
                                            const SearchOptions& search) const override {
        const RepairJudgement judgement = interleave::judge_repair(board_.machine, name, text, search);
        JudgedRepair judged{judgement.verdict, judgement.rule, judgement.message, judgement.line, judgement.span};
        if (judgement.has_attack())
            judged.attack = move_texts(judgement.machine.value(), judgement.solution.trace.moves);
        judged.states = judgement.solution.states;
        return judged;
    }

    [[nodiscard]] std::shared_ptr<const Playable> attempt(const std::string& text) const override {
        Program attempted = load_attempt(program(), "your repair", text);
        attempted.headers.rules.goals.add(WinKind::stuck);
        return playable_level(std::move(attempted), *board_.manual);
    }

private:
    [[nodiscard]] const Program& program() const { return board_.machine.program(); }
    [[nodiscard]] std::vector<api::Problem> doubts() const { return doubts_view(program().source, program().warnings); }

    Board board_;
};

}  // namespace

std::shared_ptr<const Playable> playable_level(Program program, const Manual& manual) {
    return std::make_shared<const LevelBoard>(std::move(program), manual);
}

}  // namespace interleave::game
