#include "game/core/programs/program_survey.h"

#include <algorithm>

#include "game/core/programs/heap_view.h"
#include "game/core/programs/move_code.h"
#include "solver/program/held_graph.h"
#include "solver/program/program_graph.h"
#include "solver/program/victims.h"
#include "solver/program/win_search.h"

namespace interleave::game {
namespace {

class ProgramSurvey final : public Survey {
public:
    ProgramSurvey(const Stage& stage, const Manual& manual, Moments moments, SearchOptions search)
        : Survey(moments.size() - 1, std::move(search)),
          stage_(stage),
          manual_(manual),
          moments_(std::move(moments)),
          graph_(stage.subject(), budget, std::nullopt, moments_.back()->bookmark.state) {
        if (graph_.graph().size() == 0) throw LimitReached(graph_.graph().limit.value_or(Reason::memory));
    }

    [[nodiscard]] const StateGraph& graph() const override { return graph_.graph(); }
    [[nodiscard]] WinMap map_wins(Budget& limits) const override {
        return graph_.map_wins(limits, past_of(std::span(moments_).first(skipped)));
    }

    [[nodiscard]] std::vector<const Arc*> arcs_of(const api::Moves& position) override {
        walk_to(position);
        std::vector<const Arc*> arcs;
        for (const std::shared_ptr<const Moment>& moment : std::span(moments_).subspan(skipped + 1)) {
            const auto choices = graph().arcs_from(arcs.empty() ? 0 : arcs.back()->target);
            const auto taken = std::ranges::find_if(choices, [&](const Arc& arc) {
                return !arc.is_cut() && graph_.move(arc.label) == moment->story.successor.move;
            });
            if (taken == choices.end()) break;
            arcs.push_back(&*taken);
        }
        return arcs;
    }

    [[nodiscard]] std::string move_of(const api::Moves& position, const Arc& arc) override {
        walk_to(position);
        return move_code(by_serial(graph_.move(arc.label)));
    }

    [[nodiscard]] api::Moves starving_loop(const api::Moves& position, StateIndex state, Budget& limits) override {
        if (!loops_.contains(state)) {
            program::ProgramSpace space(stage_.machine(), limits, {.first = graph_.state(state)});
            program::release_all_timeouts(space, limits);
            const program::HeldGraph held(space, limits);
            const auto found = program::find_victim(space, held.whole(), WinKind::starvation, Minimize::moves, limits);
            loops_.emplace(state, found ? found->moves : std::vector<runtime::Move>());
        }
        walk_to(position);
        api::Moves loop;
        for (const runtime::Move& placed : loops_.at(state)) {
            const runtime::Move move = by_serial(placed);
            loop.push_back(move_code(move));
            moments_.push_back(stage_.after(moments_, move));
        }
        return loop;
    }

    [[nodiscard]] ArcView view_of(const api::Moves& position, const Arc& arc) override {
        walk_to(position);
        const runtime::Move move = by_serial(graph_.move(arc.label));
        const narrate::SourceLine line =
            narrate::line_of(stage_.machine().image(), stage_.after(moments_, move)->story);
        ArcView view{move.thread, line.line, line ? line.text() : "a step inside the library"};
        if (move.stale > 0) view.text = "stale " + view.text;
        if (move.kind == runtime::MoveKind::wake) view.text = "wake " + view.text;
        if (move.variable != runtime::Site::none) {
            view.text = (move.kind == runtime::MoveKind::hoist ? "hoist " : "write-through ") +
                        stage_.machine().name_of(move.variable);
        }
        if (move.thread >= std::ssize(names_)) note_names(Scene(stage_, moments_));
        return view;
    }

    [[nodiscard]] std::vector<std::string> describe(const api::Moves& position, StateIndex /*state*/) override {
        walk_to(position);
        const Scene scene(stage_, moments_);
        note_names(scene);
        std::vector<std::string> lines;
        for (int thread = 0; thread < scene.now().thread_count; ++thread) {
            const narrate::SourceLine line = narrate::line_of(scene.image(), scene.calls_of(thread));
            const char* absence = scene.film.thread(thread) == nullptr ? "ended" : "inside the library";
            lines.push_back(scene.names.thread(thread) + ": " + (line ? line.text() : absence));
        }
        HeapView values(scene, scene.inspection);
        for (const api::SharedVariable& variable : values.shared(manual_))
            lines.push_back(variable.name + " = " + variable.value);
        for (const api::Box& box : values.boxes()) {
            for (const api::BoxField& field : box.fields_)
                lines.push_back(box.label + (field.name.starts_with('[') ? "" : ".") + field.name + " = " +
                                field.value);
        }
        return lines;
    }

    [[nodiscard]] std::vector<std::string> thread_names() const override { return names_; }

private:
    // The moves are legal: they are the player's, or come from the graph.
    void walk_to(const api::Moves& position) {
        moments_.resize(std::min(moments_.size(), position.size() + 1));
        for (std::size_t index = skipped; index < position.size(); ++index) {
            const runtime::Move move = move_coded_as(position[index]).value();
            if (index + 1 < moments_.size() && moments_[index + 1]->move == move) continue;
            moments_.resize(index + 1);
            moments_.push_back(stage_.after(moments_, move));
        }
    }

    [[nodiscard]] runtime::Move by_serial(runtime::Move move) const {
        move.thread = moments_.back()->bookmark.threads.at(static_cast<std::size_t>(move.thread));
        return move;
    }

    void note_names(const Scene& scene) {
        while (std::ssize(names_) < scene.now().thread_count)
            names_.push_back(scene.names.thread(static_cast<int>(names_.size())));
    }

    const Stage& stage_;
    const Manual& manual_;
    Moments moments_;  // of the position that was last asked about
    program::ProgramGraph graph_;
    std::map<StateIndex, std::vector<runtime::Move>> loops_;  // with threads by their places
    std::vector<std::string> names_;
};

}  // namespace

std::unique_ptr<Survey> survey_from(const Stage& stage, const Manual& manual, Moments moments, SearchOptions search) {
    return std::make_unique<ProgramSurvey>(stage, manual, std::move(moments), std::move(search));
}

}  // namespace interleave::game
