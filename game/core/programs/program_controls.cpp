#include "game/core/programs/program_controls.h"

#include <algorithm>
#include <set>

#include "game/core/model/pieces.h"
#include "game/core/programs/move_code.h"
#include "game/core/programs/presses.h"

namespace interleave::game {
namespace {

using Deeds = std::vector<std::string>;

std::string numbered_choice(const runtime::Move& move) {
    std::string values;
    for (const int value : move.choice) {
        if (value >= 0) values += (values.empty() ? "choice " : ", ") + std::to_string(value + 1);
    }
    const std::string age = move.stale == 0 ? "" : "stale by " + std::to_string(move.stale);
    return age + (age.empty() || values.empty() ? "" : ", ") + values;
}

// Each option is known by the first things that it does and not all the others do.
std::vector<std::string> labels_from(const std::vector<Deeds>& options) {
    constexpr int most_deeds = 3;
    std::vector<std::string> labels;
    for (const Deeds& deeds : options) {
        std::string& label = labels.emplace_back();
        int count = 0;
        for (const std::string& deed : deeds) {
            const auto does_it = [&](const Deeds& other) { return std::ranges::count(other, deed) > 0; };
            if (options.size() > 1 && std::ranges::all_of(options, does_it)) continue;
            if (count++ < most_deeds) label += (label.empty() ? "" : "; ") + deed;
        }
        if (label.empty()) label = options.size() == 1 ? "Step" : "goes straight on";
    }
    const std::multiset<std::string> all(labels.begin(), labels.end());
    for (std::size_t index = 0; index < labels.size(); ++index) {
        if (all.count(labels[index]) > 1) labels[index] += " (way " + std::to_string(index + 1) + ")";
    }
    return labels;
}

api::Instruction instruction_of(const Moment& step, const Deeds& deeds, bool is_next) {
    std::string text;
    for (const std::string& deed : deeds) text += (text.empty() ? "" : "; ") + deed;
    api::Instruction view{.kind = api::InstructionKind::call,
                          .text = text.empty() ? "a step inside the library" : text,
                          .shared = true,
                          .status = is_next ? api::InstructionStatus::next : api::InstructionStatus::later};
    const auto access = std::ranges::find_if(step.story.events, &runtime::Event::is_shared);
    if (access != step.story.events.end() && access->function != image::FunctionId::none &&
        access->library_call == image::FunctionId::none) {
        if (access->kind == runtime::Event::Kind::read) view.kind = api::InstructionKind::read;
        if (access->kind == runtime::Event::Kind::write) view.kind = api::InstructionKind::write;
        if (text.empty()) view.text = "reads the way to an object";
    }
    view.subject = view.text;
    for (const std::string_view verb : {"reads ", "writes ", "calls "}) {
        if (view.subject.starts_with(verb)) view.subject.erase(0, verb.size());
    }
    return view;
}

class ProgramControlMaker {
public:
    ProgramControlMaker(const Scene& scene, int thread, Outcome outcome)
        : scene_(scene), thread_(thread), outcome_(outcome), name_(scene.names.thread(thread)) {
        if (outcome == Outcome::open) moves_ = moves_of(scene.stage, scene.now(), thread);
    }

    ProgramControls make() && {
        using Kind = runtime::MoveKind;
        const auto of_kind = [](Kind kind) { return [kind](const runtime::Move& move) { return move.kind == kind; }; };
        const auto is_stale = [](const runtime::Move& move) { return move.kind == Kind::step && move.stale > 0; };
        const char* const which_way = "Which way does it go?";
        api::Controls& controls = made_.controls;
        controls.advance_inside = single_moves(is_ordinary_step, which_way, why_no_step());
        controls.wake = single_moves(of_kind(Kind::wake), "", name_ + " is in no wait that can end without a pulse.");
        controls.write_through = single_moves(of_kind(Kind::write_through), "Which write reaches memory?",
                                              "The cache of " + name_ + " has no write that can go through.");
        controls.stale = single_moves(is_stale, "Which older write does the step use?",
                                      "The next step of " + name_ + " has no older write that it could use.");
        controls.hoist = single_moves(of_kind(Kind::hoist), "Which variable does the loop read only once?",
                                      "The next step of " + name_ + " reads nothing that could be hoisted.");
        const std::vector<Moments> ways =
            moves_.empty() ? std::vector<Moments>() : ways_to_advance(scene_.stage, scene_.moments, thread_);
        controls.advance = ways.empty() ? controls.advance_inside : control_for(ways, which_way);
        if (!ways.empty()) expand(ways);
        return std::move(made_);
    }

private:
    template <class Test>
    [[nodiscard]] api::Control single_moves(const Test& is_wanted, const char* prompt, const std::string& reason) {
        std::vector<runtime::Move> moves;
        std::ranges::copy_if(moves_, std::back_inserter(moves), is_wanted);
        if (moves.empty()) return {.reason = why_over().value_or(reason)};
        if (moves.size() > most_steps_tried) {
            api::Control control{.prompt = prompt};
            for (const runtime::Move& move : moves)
                control.options.push_back({numbered_choice(move), {move_code(move)}});
            return control;
        }
        std::vector<Moments> ways;
        ways.reserve(moves.size());
        for (const runtime::Move& move : moves) ways.push_back({scene_.stage.after(scene_.moments, move)});
        api::Control control = control_for(ways, prompt);
        for (std::size_t index = 0; index < ways.size(); ++index)
            note_pick(*ways[index].front(), control.options[index]);
        return control;
    }

    [[nodiscard]] api::Control control_for(const std::vector<Moments>& ways, const char* prompt) const {
        std::vector<Deeds> deeds;
        for (const Moments& way : ways) {
            Deeds& all = deeds.emplace_back();
            for (const Deeds& each : scene_.deeds_of(way)) all.insert(all.end(), each.begin(), each.end());
            const narrate::SourceLine next = narrate::line_of(scene_.image(), way.back()->story.calls);
            if (next && ways.size() > 1) all.push_back("goes on to line " + std::to_string(next.line));
        }
        const std::vector<std::string> labels = labels_from(deeds);
        api::Control control;
        if (ways.size() > 1) control.prompt = prompt;
        for (std::size_t index = 0; index < ways.size(); ++index) {
            api::Option& option = control.options.emplace_back(api::Option{labels[index]});
            for (const std::shared_ptr<const Moment>& step : ways[index]) option.moves.push_back(move_code(step->move));
        }
        return control;
    }

    void note_pick(const Moment& step, const api::Option& option) {
        const auto access =
            std::ranges::find_if(step.story.events, [](const runtime::Event& event) { return event.stale > 0; });
        if (access == step.story.events.end()) return;
        made_.picks.push_back({access->target, access->stale, {thread_, name_ + ": " + option.label, option.moves}});
    }

    void expand(const std::vector<Moments>& ways) {
        const Moments& first = ways.front();
        const std::vector<Deeds> deeds = scene_.deeds_of(first);
        for (std::size_t index = 0; index < first.size(); ++index) {
            const auto agrees = [&](const Moments& way) { return way[index]->move == first[index]->move; };
            const bool is_choice = !std::ranges::all_of(ways, agrees);
            made_.expansion.push_back(
                instruction_of(*first[index], is_choice ? Deeds{"a choice"} : deeds[index], index == 0));
            if (is_choice) break;
        }
    }

    [[nodiscard]] std::optional<std::string> why_over() const {
        if (outcome_ == Outcome::won) return "The game is won.";
        if (scene_.now().ends_program()) return "The program has ended.";
        return std::nullopt;
    }

    [[nodiscard]] std::string why_no_step() const {
        const runtime::ThreadSnapshot* own = scene_.film.thread(thread_);
        if (own == nullptr || own->calls.empty()) return name_ + " has ended.";
        for (const PossibleMove& possible : scene_.now().possible) {
            if (possible.move.thread != thread_ || !is_ordinary_step(possible.move)) continue;
            if (possible.cut) return name_ + " can't go on: " + *possible.cut + ".";
            return name_ + " waits for a time that runs out only once no progress is possible without it.";
        }
        const narrate::Need need = scene_.waits.need_of(*own);
        return need.what.empty() ? name_ + " has no such step." : name_ + " waits " + need.what + ".";
    }

    const Scene& scene_;
    int thread_;
    Outcome outcome_;
    std::string name_;
    std::vector<runtime::Move> moves_;
    ProgramControls made_;
};

}  // namespace

ProgramControls controls_in(const Scene& scene, int thread, Outcome outcome) {
    return ProgramControlMaker(scene, thread, outcome).make();
}

}  // namespace interleave::game
