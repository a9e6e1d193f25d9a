#include "src/narrate/film.h"

#include <algorithm>
#include <map>
#include <stdexcept>

namespace interleave::narrate {

const runtime::ObjectSnapshot* Film::object(int serial) const {
    const auto found = std::ranges::lower_bound(last.objects, serial, {}, &runtime::ObjectSnapshot::serial);
    return found != last.objects.end() && found->serial == serial ? &*found : nullptr;
}

const runtime::ThreadSnapshot* Film::thread(int serial) const {
    const auto found = std::ranges::find(last.threads, serial, &runtime::ThreadSnapshot::serial);
    return found != last.threads.end() ? &*found : nullptr;
}

bool Film::only_begins(image::FunctionId id) const {
    const std::vector<image::Instruction>& code = function(id).code;
    return std::ranges::find(code, image::Op::new_coroutine, &image::Instruction::op) != code.end();
}

Film film_of(const runtime::Machine& machine, std::span<const runtime::Move> moves, std::span<const Fold> folds) {
    Film film{.machine = &machine};
    runtime::Playback playback(machine);
    std::size_t place = 0;
    FoldWalk walk(folds);
    for (std::size_t index = 0; index < moves.size(); ++index) {
        if (walk.hiding(index) != nullptr && playback.pass(moves[index])) continue;
        runtime::Move move = moves[index];
        const std::vector<int> serials = playback.serials();
        place = static_cast<std::size_t>(std::ranges::find(serials, move.thread) - serials.begin());
        move.thread = static_cast<int>(place);
        std::optional<runtime::Story> story = playback.play(move);
        if (!story) throw std::logic_error("a trace that was to be told has an illegal move");
        story->successor.next = {};
        film.stories.push_back(*std::move(story));
        film.moves.push_back(index);
    }
    film.last = playback.snapshot();
    const runtime::Expansion& expansion = playback.expand();
    film.race = expansion.race;
    film.broken_invariant = expansion.broken_invariant;
    if (moves.empty() || film.stories.back().successor.result == runtime::Result::continues) return film;
    runtime::ThreadSnapshot& mover = film.last.threads[place];
    mover.calls = film.stories.back().calls;
    mover.wait = runtime::ThreadSnapshot::Wait::none;
    return film;
}

std::string SourceLine::text() const {
    constexpr std::size_t longest = 1024;
    return source != nullptr ? std::string(source->trimmed_line(line).substr(0, longest)) : std::string();
}

std::string SourceLine::label() const {
    const std::string name = file();
    return name.substr(name.find_last_of('/') + 1) + ':' + std::to_string(line);
}

SourceLine line_at(const image::Image& image, std::uint32_t place) {
    if (place >= image.places.size() || image.places[place].line == 0) return {};
    const image::Location& location = image.places[place];
    return {image.files[static_cast<std::size_t>(location.file)].get(), location.line};
}

SourceLine line_of(const image::Image& image, std::span<const runtime::Call> calls) {
    for (auto call = calls.rbegin(); call != calls.rend(); ++call) {
        if (!image.functions[static_cast<std::size_t>(call->function)].is_library) return line_at(image, call->place);
    }
    return {};
}

SourceLine line_of(const image::Image& image, const runtime::Story& story) {
    const runtime::Result result = story.successor.result;
    if (result != runtime::Result::continues && result != runtime::Result::exception) {
        if (const SourceLine end = line_of(image, story.calls)) return end;
    }
    SourceLine line;
    for (const runtime::Event& event : story.events) {
        if (event.function == image::FunctionId::none) continue;
        line = line_at(image, event.place);
        if (event.is_shared && result == runtime::Result::continues) break;
    }
    return line ? line : line_of(image, story.calls);
}

std::vector<SourceLine> lines_of(const Film& film) {
    std::vector<SourceLine> lines;
    std::map<int, SourceLine> latest;
    for (const runtime::Story& story : film.stories) {
        SourceLine& own = latest.try_emplace(story.thread, SourceLine{film.image().files[0].get(), 1}).first->second;
        const SourceLine line = line_of(film.image(), story);
        lines.push_back(line ? line : own);
        for (const runtime::Event& event : story.events) {
            if (event.function != image::FunctionId::none && line_at(film.image(), event.place)) {
                own = line_at(film.image(), event.place);
            }
            if (event.kind == runtime::Event::Kind::start) latest[event.thread] = own;
        }
    }
    return lines;
}

}  // namespace interleave::narrate
