#include "game/core/levels/level_survey.h"

#include <map>

#include "game/core/levels/move_text.h"
#include "solver/analysis/level_wins.h"
#include "solver/liveness/liveness.h"
#include "src/describe/describe.h"

namespace interleave::game {
namespace {

class LevelSurvey final : public Survey {
public:
    LevelSurvey(const Playthrough& play, std::size_t first_move, SearchOptions search)
        : Survey(first_move, std::move(search)),
          level_(play.machine(), play.state_after(first_move), budget),
          machine_(level_.machine()),
          played_(play.moves()) {
        played_.resize(first_move);
    }

    [[nodiscard]] const StateGraph& graph() const override { return level_.graph(); }
    [[nodiscard]] WinMap map_wins(Budget& limits) const override {
        return interleave::map_wins(level_, limits, played_);
    }

    [[nodiscard]] std::vector<const Arc*> arcs_of(const api::Moves& position) override {
        std::vector<Move> moves;
        for (const std::string& text : std::span(position).subspan(skipped))
            moves.push_back(parse_move(machine_, text).value());
        return follow_moves(level_, moves);
    }

    [[nodiscard]] std::string move_of(const api::Moves& /*position*/, const Arc& arc) override {
        return move_text(machine_, level_.label(arc.label).move);
    }

    [[nodiscard]] api::Moves starving_loop(const api::Moves& /*position*/, StateIndex state, Budget& limits) override {
        if (victims_.empty()) victims_ = starving_threads(level_, limits);
        if (!loops_.contains(state)) {
            const std::vector<Move> loop = interleave::starving_loop(level_, state, ThreadId{victims_[state]}, limits);
            loops_.emplace(state, move_texts(machine_, loop));
        }
        return loops_.at(state);
    }

    [[nodiscard]] ArcView view_of(const api::Moves& /*position*/, const Arc& arc) override {
        const MoveLabel& label = level_.label(arc.label);
        const Source& source = machine_.program().source;
        const std::string variable = machine_.name_of(label.move.variable);
        ArcView view{label.move.thread, source.position(label.statement.begin).line,
                     variable.empty() ? excerpt(source, label.statement) : variable};
        if (label.move.stale > 0) {
            view.text = "stale " + view.text;
        } else if (label.move.kind != MoveKind::step) {
            view.text = std::string(name_of(label.move.kind)) + " " + view.text;
        }
        return view;
    }

    [[nodiscard]] std::vector<std::string> describe(const api::Moves& /*position*/, StateIndex index) override {
        const State state = level_.state(index);
        std::vector<std::string> lines;
        for (const ThreadId thread : machine_.threads()) {
            const std::optional<Span> active = active_statement(machine_, state, thread);
            const char* absence = state.threads[thread].pc == ThreadState::ended ? "ended" : "not started";
            lines.push_back(machine_.program().threads[thread].name + ": " +
                            (active ? excerpt(machine_.program().source, *active) : absence));
        }
        for (const NamedValue& value : shared_values(machine_, state))
            lines.push_back(value.name + " = " + value.value);
        return lines;
    }

    [[nodiscard]] std::vector<std::string> thread_names() const override {
        std::vector<std::string> names;
        for (const Thread& thread : machine_.program().threads) names.push_back(thread.name);
        return names;
    }

private:
    LevelGraph level_;
    const Machine& machine_;
    std::vector<Move> played_;  // those that were skipped
    Victims victims_;
    std::map<StateIndex, api::Moves> loops_;
};

}  // namespace

std::unique_ptr<Survey> survey_of(const Playthrough& play, std::size_t skipped, SearchOptions search) {
    return std::make_unique<LevelSurvey>(play, skipped, std::move(search));
}

}  // namespace interleave::game
