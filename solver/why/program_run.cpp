// A program's trace, as something to study.
#include <algorithm>
#include <map>
#include <utility>

#include "solver/program/loop_watch.h"
#include "solver/program/stuck_end.h"
#include "solver/why/run.h"
#include "src/narrate/deeds.h"
#include "src/narrate/values.h"

namespace interleave::why {
namespace {

using runtime::Event;

Touch touch_of(const Event& event, std::string text, const narrate::Names& names) {
    text = text.substr(0, std::min({text.find(", over "), text.find(", atomically"), text.find(" (")}));
    const bool is_variable = event.kind == Event::Kind::read || event.kind == Event::Kind::write ||
                             event.kind == Event::Kind::update || event.kind == Event::Kind::write_through;
    const std::string name = is_variable ? names.variable(event.target) : names.object(event.target);
    if (event.kind == Event::Kind::write_through) {
        text = "writes " + text.substr(0, text.rfind(" reaches")) + " through to memory";
    } else if (text.starts_with("calls ")) {
        const std::size_t end = std::min(text.find(','), text.size());
        return {Touch::Kind::other, names.object(event.target), text.insert(end, "`").insert(text.find(' ') + 1, "`")};
    }
    const std::size_t at = text.find(' ' + name);
    if (at == std::string::npos) return {Touch::Kind::other, names.object(event.target), text};
    text.replace(at + 1, name.size(), '`' + name + '`');
    switch (event.kind) {
        case Event::Kind::read: return {Touch::Kind::read, name, text};
        case Event::Kind::write:
        case Event::Kind::update: return {Touch::Kind::write, name, text};
        case Event::Kind::write_through: return {Touch::Kind::write_through, name, text};
        case Event::Kind::lock:
        case Event::Kind::resume: return {Touch::Kind::lock, name, text};
        case Event::Kind::unlock: return {Touch::Kind::unlock, name, text};
        case Event::Kind::wait: return {Touch::Kind::wait, name, "waits on `" + name + '`'};
        default: return {Touch::Kind::other, name, text};
    }
}

// The one that the user's code made, and in which the move used something shared or went wrong. Empty if none.
std::string library_call_in(const narrate::Film& film, const runtime::Story& story) {
    const auto name_of = [&](image::FunctionId id) { return narrate::without_type_arguments(film.function(id).name); };
    const auto is_users = [&](const runtime::Call& call) { return !film.function(call.function).is_library; };
    const auto inner = std::find_if(story.calls.rbegin(), story.calls.rend(), is_users).base();
    const bool is_inside = inner != story.calls.begin() && inner != story.calls.end();
    if (story.successor.result == runtime::Result::unsafe_call && is_inside) return name_of(inner->function);
    const auto event = std::ranges::find_if(story.events, [](const Event& each) {
        return each.is_shared && each.function != image::FunctionId::none &&
               each.library_call != image::FunctionId::none;
    });
    return event == story.events.end() ? "" : name_of(event->library_call);
}

bool changes_something(const Event& event) {
    switch (event.kind) {
        case Event::Kind::write:
        case Event::Kind::update:
            return event.is_shared && (event.old.bits != event.value.bits || event.old.object != event.value.object);
        case Event::Kind::write_through:
        case Event::Kind::lock:
        case Event::Kind::unlock:
        case Event::Kind::wait:
        case Event::Kind::resume:
        case Event::Kind::pulse:
        case Event::Kind::start:
        case Event::Kind::end: return true;
        default: return false;
    }
}

// Serials of objects depend on the order of the moves, so they are no part of what a move saw.
Made made_of(const runtime::Story& story) {
    const runtime::Successor& successor = story.successor;
    Made made{.changes = std::ranges::any_of(story.events, changes_something),
              .makes_progress = successor.makes_progress,
              .ends_program = successor.result != runtime::Result::continues,
              .win = successor.win};
    for (const runtime::Call& call : story.calls)
        made.site = hashed(hashed(made.site, static_cast<std::uint64_t>(call.function)), call.pc);
    made.sight = made.site;
    for (const Event& event : story.events) {
        made.sight = hashed(hashed(made.sight, event.place), event.value.bits);
        made.sight = hashed(made.sight, static_cast<std::uint64_t>(event.value.type));
    }
    return made;
}

class ProgramRun final : public Run {
public:
    ProgramRun(const runtime::Machine& machine, const program::Trace& trace) : machine_(&machine), trace_(&trace) {}

    // The whole trace is played, so that its threads get the numbers and names that it gives them.
    void prepare() override {
        runtime::Playback& playback = playback_.emplace(*machine_);
        for (const int serial : playback.serials()) now_.numbers[serial] = serial;
        start_state_ = playback.state();
        start_ = now_;
        narrate::Film film{.machine = machine_};
        for (std::size_t move = 0; move < trace_->moves.size(); ++move) {
            if (auto story = play({trace_->moves[move].thread, move})) film.stories.push_back(*std::move(story));
        }
        film.last = playback.snapshot();
        const narrate::Names names(film);
        for (const auto& [serial, number] : now_.numbers) names_[number] = names.thread_in_prose(serial);
    }

    void restart(bool keeps_deeds) override {
        playback_.emplace(*machine_, start_state_);
        now_ = start_;
        keeps_deeds_ = keeps_deeds;
        stories_.clear();
        moves_.clear();
    }

    std::optional<Made> make(const Cue& cue) override {
        std::optional<runtime::Story> story = play(cue);
        if (!story) return std::nullopt;
        const Made made = made_of(*story);
        moves_.emplace_back(story->successor.move).thread = story->thread;
        if (keeps_deeds_) stories_.push_back(*std::move(story));
        return made;
    }

    std::vector<int> threads() override {
        std::vector<int> all = playback().serials();
        for (int& thread : all) thread = now_.numbers[thread];
        std::ranges::sort(all);
        return all;
    }

    std::optional<WinKind> win_here() override { return playback().expand().win; }

    bool is_stuck(const SearchOptions& limits) override {
        Budget budget(limits);
        return program::stuck_place(*machine_, playback().state(), budget).has_value();
    }

    bool breaks_a_property() override {
        const auto outcome = program::replay(*machine_, {moves_, moves_.size()});
        const auto* end = std::get_if<program::Replay>(&outcome);
        return end != nullptr && end->win == WinKind::property;
    }

    std::vector<Deed> deeds() override {
        const narrate::Film film{.machine = machine_, .stories = std::move(stories_), .last = playback().snapshot()};
        const narrate::Names names(film);
        narrate::DeedTeller teller(film, names, false);
        std::vector<Deed> deeds;
        for (const narrate::SourceLine& line : narrate::lines_of(film)) {
            const runtime::Story& story = film.stories[deeds.size()];
            Deed& deed = deeds.emplace_back(Deed{line.line, line.text()});
            for (const Event& event : story.events) {
                std::string text = teller.tell(event, story.thread);
                if (text.empty() || !event.is_shared || event.kind == Event::Kind::start) continue;
                Touch& touch = deed.touches.emplace_back(touch_of(event, std::move(text), names));
                if (event.function != image::FunctionId::none)
                    touch.line = narrate::line_at(film.image(), event.place).line;
            }
            if (const std::string call = library_call_in(film, story); deed.touches.empty() && !call.empty())
                deed.touches.push_back({Touch::Kind::other, call,
                                        call.starts_with("Async.") ? "comes to an `await`" : "calls `" + call + '`'});
            deed.oddity = oddity_of(story, deed);
        }
        return deeds;
    }

    [[nodiscard]] std::string name_of(int thread) const override {
        const auto found = names_.find(thread);
        return found != names_.end() ? found->second : "another thread";
    }

private:
    // Serials follow the order in which threads start, so a thread is known as its parent's first, second and so on.
    struct Numbering {
        std::map<int, int> numbers;   // by serial
        std::map<int, int> children;  // how many each number has started
    };

    runtime::Playback& playback() { return playback_.value(); }

    std::optional<runtime::Move> ordinary_move(int place) {
        std::optional<runtime::Move> found;
        for (const runtime::Successor& each : playback().expand().successors) {
            const runtime::Move& move = each.move;
            if (move.thread != place || each.is_early) continue;
            if (move.kind == runtime::MoveKind::write_through) return move;
            if (move.kind == runtime::MoveKind::step && move.stale == 0 && !found) found = move;
        }
        return found;
    }

    std::optional<runtime::Story> play(const Cue& cue) {
        const std::vector<int> serials = playback().serials();
        const auto found = std::ranges::find(serials, cue.thread, [&](int serial) { return now_.numbers[serial]; });
        if (found == serials.end()) return std::nullopt;
        const auto place = static_cast<int>(found - serials.begin());
        std::optional<runtime::Move> move = cue.move ? trace_->moves[*cue.move] : ordinary_move(place);
        if (!move) return std::nullopt;
        move->thread = place;
        std::optional<runtime::Story> story = playback().play(*move);
        if (!story || story->successor.result == runtime::Result::cut) return std::nullopt;
        story->successor.next = {};
        for (const Event& event : story->events) {
            if (event.kind != Event::Kind::start) continue;
            // A thread that the trace lacks gets a number that no serial has.
            const int number = names_.empty() ? event.thread : -1 - static_cast<int>(family_.size());
            const std::pair birth(cue.thread, now_.children[cue.thread]++);
            now_.numbers[event.thread] = family_.try_emplace(birth, number).first->second;
        }
        return story;
    }

    [[nodiscard]] std::string oddity_of(const runtime::Story& story, const Deed& deed) const {
        const runtime::Move& move = story.successor.move;
        if (move.kind == runtime::MoveKind::wake)
            return story.successor.is_timeout ? "times out" : "wakes without a pulse";
        if (move.kind == runtime::MoveKind::hoist) {
            const std::string name = machine_->name_of(move.variable);
            return "reads `" + name.substr(name.rfind('.') + 1) + "` only once for its whole loop";
        }
        if (deed.touches.empty()) return "sees a stale value";
        const Touch& touch = deed.touches.back();
        if (touch.kind == Touch::Kind::write) return touch.text + " as if it came first";
        return (touch.kind == Touch::Kind::read ? "still " : "") + touch.text;
    }

    const runtime::Machine* machine_;
    const program::Trace* trace_;
    std::optional<runtime::Playback> playback_;
    runtime::State start_state_;
    Numbering start_;
    Numbering now_;
    std::map<std::pair<int, int>, int> family_;
    std::map<int, std::string> names_;  // empty while the trace itself is played
    bool keeps_deeds_ = false;
    std::vector<runtime::Story> stories_;
    std::vector<runtime::Move> moves_;  // by serials
};

}  // namespace

Explanation explain(const runtime::Machine& machine, const program::Trace& trace, const Ending& ending, Effort effort) {
    std::uint64_t threads = 5;
    Trace outline{.loop = trace.loop};
    for (const runtime::Move& move : trace.moves) {
        threads = std::max<std::uint64_t>(threads, move.thread + 1);
        outline.moves.push_back(
            {.kind = program::kind_in_levels(move.kind), .thread = ThreadId{move.thread}, .stale = move.stale});
    }
    // With many threads, a state has more moves, and each costs more.
    const std::uint64_t most_moves = 300'000 * static_cast<std::uint64_t>(effort) / (threads * threads);
    ProgramRun run(machine, trace);
    return explain(run, outline, ending, most_moves);
}

}  // namespace interleave::why
