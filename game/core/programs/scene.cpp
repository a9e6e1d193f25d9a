#include "game/core/programs/scene.h"

#include <algorithm>

#include "game/core/programs/move_code.h"
#include "game/core/programs/presses.h"
#include "solver/program/loop_watch.h"
#include "src/io/terminal_text.h"

namespace interleave::game {
namespace {

narrate::Film film_along(const Stage& stage, const Moments& moments, const runtime::Snapshot& last) {
    narrate::Film film{.machine = &stage.machine(),
                       .last = last,
                       .race = moments.back()->race,
                       .broken_invariant = moments.back()->broken_invariant};
    for (const std::shared_ptr<const Moment>& moment : std::span(moments).subspan(1))
        film.stories.push_back(moment->story);
    return film;
}

std::optional<runtime::Call> first_statement_in(const image::Image& image, const Moments& way) {
    for (const std::shared_ptr<const Moment>& moment : way) {
        for (const runtime::Event& event : moment->story.events) {
            if (event.kind != runtime::Event::Kind::statement && event.kind != runtime::Event::Kind::resumed) continue;
            if (event.function == image::FunctionId::none) continue;
            const auto& code = image.functions[static_cast<std::size_t>(event.function)].code;
            const auto at = std::ranges::find(code, event.place, &image::Instruction::place);
            if (at != code.end())
                return runtime::Call{event.function, static_cast<int>(at - code.begin()), event.place};
        }
    }
    return std::nullopt;
}

// A trace leaves these to its other columns, or folds them.
std::string deed_for_a_board(const runtime::Event& event, const narrate::Names& names) {
    using Kind = runtime::Event::Kind;
    if (event.kind == Kind::timeout) return "the time runs out";
    if (event.kind != Kind::start || event.function != image::FunctionId::none) return {};
    return "starts " + names.thread(event.thread);
}

void fold_middle(std::vector<std::string>& deeds) {
    constexpr std::ptrdiff_t kept_at_each_end = 4;
    if (std::ssize(deeds) <= (2 * kept_at_each_end) + 1) return;
    const auto middle = deeds.begin() + kept_at_each_end;
    *middle = "(" + grouped(deeds.size() - (2 * kept_at_each_end)) + " more)";
    deeds.erase(middle + 1, deeds.end() - kept_at_each_end);
}

std::vector<std::string> deeds_in(const runtime::Story& story, const narrate::Names& names,
                                  narrate::DeedTeller& teller) {
    std::vector<std::string> deeds;
    if (story.successor.move.kind == runtime::MoveKind::wake && !story.successor.is_timeout)
        deeds.emplace_back("is woken with no pulse");
    for (const runtime::Event& event : story.events) {
        std::string deed = teller.tell(event, story.thread);
        if (deed.empty()) deed = deed_for_a_board(event, names);
        if (!deed.empty() && (deeds.empty() || deeds.back() != deed)) deeds.push_back(std::move(deed));
    }
    fold_middle(deeds);
    return deeds;
}

}  // namespace

Scene::Scene(const Stage& on, Moments played)
    : stage(on),
      moments(std::move(played)),
      inspection(stage.inspect(now())),
      film(film_along(stage, moments, inspection.snapshot)),
      names(film, foresee()),
      waits(film, names),
      teller_(film, names, false) {
    tell_history();
}

narrate::Foresight Scene::foresee() {
    const auto number = [&](int serial, image::ClassId type) {
        if (!numbers_.contains(serial)) numbers_.emplace(serial, ++counts_[narrate::stem_of(film.class_of(type))]);
    };
    for (const std::shared_ptr<const Moment>& moment : moments) {
        for (const auto& [serial, type] : moment->born) number(serial, type);
    }
    for (const runtime::ObjectSnapshot& object : film.last.objects) number(object.serial, object.type);

    narrate::Foresight foresight{numbers_};
    for (const runtime::ThreadSnapshot& thread : film.last.threads) {
        if (narrate::line_of(image(), thread.calls)) continue;
        for (const Moments& way : ways_to_advance(stage, moments, thread.serial)) {
            const std::optional<runtime::Call> first = first_statement_in(image(), way);
            if (!first) continue;
            first_calls_.emplace(thread.serial, *first);
            foresight.first_methods.emplace(thread.serial, first->function);
        }
    }
    return foresight;
}

std::vector<runtime::Call> Scene::calls_of(int thread) const {
    if (const auto first = first_calls_.find(thread); first != first_calls_.end()) return {first->second};
    std::vector<runtime::Call> calls;
    const runtime::ThreadSnapshot* own = film.thread(thread);
    if (own == nullptr) return calls;
    std::ranges::copy_if(own->calls, std::back_inserter(calls), [&](const runtime::Call& call) {
        return !film.function(call.function).is_library && !film.only_begins(call.function);
    });
    return calls;
}

std::string Scene::label_of(const runtime::Datum& object) const {
    const std::string stem = narrate::stem_of(film.class_of(object.type));
    const auto number = numbers_.find(object.object);
    return number == numbers_.end() ? stem : stem + "#" + std::to_string(number->second);
}

std::string Scene::cell_name(const runtime::ObjectSnapshot& cell) const {
    const image::Class& type = film.class_of(cell.type);
    const auto count = counts_.find(narrate::stem_of(type));
    if (count == counts_.end() || count->second < 2) return type.name;
    return label_of({.type = cell.type, .object = cell.serial});
}

bool Scene::continues_statement(std::size_t move) const {
    const Moment& before = *moments[move];
    const runtime::Move& made = moments[move + 1]->move;
    return move > 0 && before.move.thread == made.thread && is_ordinary_step(before.move) && is_ordinary_step(made) &&
           stays_in_statement(image(), before);
}

std::size_t Scene::last_action() const {
    std::size_t move = moments.size() - 1;
    if (move > 0) --move;
    while (move > 0 && continues_statement(move)) --move;
    return move;
}

void Scene::tell_history() {
    constexpr std::size_t longest_text = 200;
    const std::vector<narrate::SourceLine> lines = narrate::lines_of(film);
    for (std::size_t index = 0; index < film.stories.size(); ++index) {
        const runtime::Story& story = film.stories[index];
        const runtime::Move& move = moments[index + 1]->move;
        history_.push_back({.move = move_code(move),
                            .kind = program::kind_in_levels(move.kind),
                            .thread = move.thread,
                            .line = lines[index].line,
                            .text = clipped(lines[index].text(), longest_text),
                            .changes = deeds_in(story, names, teller_),
                            .continues = continues_statement(index),
                            .thread_name = names.thread(move.thread)});
    }
}

std::vector<std::vector<std::string>> Scene::deeds_of(const Moments& way) const {
    narrate::DeedTeller teller = teller_;
    std::vector<std::vector<std::string>> deeds;
    for (const std::shared_ptr<const Moment>& moment : way) {
        deeds.push_back(deeds_in(moment->story, names, teller));
        // A thread gets its name once it has started.
        for (const runtime::Event& event : moment->story.events) {
            if (event.kind != runtime::Event::Kind::start) continue;
            const std::string kind = event.text == "pool" || event.text == "timer" ? event.text + " " : "";
            std::ranges::replace(deeds.back(), "starts " + names.thread(event.thread), "starts a " + kind + "thread");
        }
    }
    return deeds;
}

}  // namespace interleave::game
