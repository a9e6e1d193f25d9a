#include "game/core/programs/stage.h"

#include <algorithm>

#include "game/core/programs/move_code.h"
#include "solver/program/program_space.h"
#include "solver/program/replay.h"
#include "solver/program/win_search.h"
#include "solver/search/limited.h"

namespace interleave::game {

int Moment::place_of(int thread) const {
    const auto found = std::ranges::find(bookmark.threads, thread);
    return found == bookmark.threads.end() ? -1 : static_cast<int>(found - bookmark.threads.begin());
}

std::size_t bytes_of(const Moment& moment) {
    return sizeof(Moment) + (moment.story.events.size() * sizeof(runtime::Event)) +
           (moment.bookmark.state.size() * sizeof(std::uint32_t)) +
           (moment.bookmark.objects.size() * sizeof(runtime::Bookmark::Object)) +
           (moment.possible.size() * sizeof(PossibleMove));
}

Past past_of(std::span<const std::shared_ptr<const Moment>> moments) {
    Past past(moments.empty() ? 0 : moments.front()->valuations.size());
    for (const std::shared_ptr<const Moment>& moment : moments) {
        for (std::size_t property = 0; property < moment->valuations.size(); ++property)
            past[property].push_back(moment->valuations[property]);
    }
    return past;
}

Stage::Stage(program::Subject subject)
    : subject_(std::move(subject)), machine_(program::machine_for(subject_)), playback_(*machine_) {
    // Old writes can keep a loop from closing, and the solver looks for one without them first.
    if (subject_.prefers_sequential && subject_.settings.rules.goals.has(WinKind::starvation)) {
        program::Subject sequential = program::as_sequential(subject_);
        sequential.prefers_sequential = false;
        sequential_ = std::make_unique<Stage>(std::move(sequential));
    }
    Moment first{.twin = sequential_ ? sequential_->start() : nullptr};
    finish(first, 0);
    first.thread_count = first.bookmark.next_thread;
    if (!first.win && program::checks_properties(*machine_)) first.loop = loop_closed_by({}, first);
    start_ = std::make_shared<const Moment>(std::move(first));
}

void Stage::finish(Moment& moment, int known_objects) const {
    moment.id = next_id_++;
    moment.bookmark = runtime::bookmark_of(playback_);
    if (moment.ends_program()) {
        moment.win = moment.story.successor.win;
        return;
    }
    for (const runtime::Bookmark::Object& object : moment.bookmark.objects) {
        if (object.serial >= known_objects) moment.born.push_back(object);
    }
    std::ranges::sort(moment.born, {}, &runtime::Bookmark::Object::serial);
    program::RunWatch watch(*machine_);
    watch.see(moment.bookmark.state);
    for (const std::vector<Valuation>& seen : watch.seen()) moment.valuations.push_back(seen.back());
    const runtime::Expansion& expansion = playback_.expand();
    moment.win = expansion.win;
    moment.race = expansion.race;
    moment.broken_invariant = expansion.broken_invariant;
    for (const runtime::Successor& successor : expansion.successors) {
        PossibleMove& possible =
            moment.possible.emplace_back(PossibleMove{successor.move, successor.is_timeout, successor.is_early});
        possible.move.thread = moment.bookmark.threads[successor.move.thread];
        if (successor.result == runtime::Result::cut) possible.cut = successor.cause;
    }
}

std::shared_ptr<const Moment> Stage::twin_after(const Moments& moments, const runtime::Move& move) const {
    if (!moments.back()->twin) return nullptr;
    Moments twins;
    for (const std::shared_ptr<const Moment>& moment : moments) twins.push_back(moment->twin);
    return sequential_->after(twins, move);
}

std::shared_ptr<const Moment> Stage::after(const Moments& moments, const runtime::Move& move) const {
    const Moment& before = *moments.back();
    const auto possible = std::ranges::find(before.possible, move, &PossibleMove::move);
    if (possible == before.possible.end() || possible->cut) return nullptr;
    const std::scoped_lock lock(mutex_);
    const std::pair key(before.id, move_code(move));
    if (const auto known = known_.find(key); known != known_.end()) return known->second;

    runtime::Move placed = move;
    placed.thread = before.place_of(move.thread);
    runtime::go_to(playback_, before.bookmark);
    Moment made{.move = move, .story = playback_.play(placed).value(), .twin = twin_after(moments, move)};
    made.story.successor.next = {};
    made.thread_count = before.thread_count;
    for (const runtime::Event& event : made.story.events) {
        if (event.kind == runtime::Event::Kind::start)
            made.thread_count = std::max(made.thread_count, event.thread + 1);
    }
    finish(made, before.bookmark.next_object);
    if (!made.win && !made.ends_program() && subject_.settings.rules.goals.has_loops()) {
        const bool twin_starves = made.twin && made.twin->loop && made.twin->loop->starved;
        made.loop = twin_starves ? made.twin->loop : loop_closed_by(moments, made);
    } else if (!made.win && program::checks_properties(*machine_)) {
        made.loop = run_ended_by(moments);
    }
    if (known_bytes_ > most_bytes) {
        known_.clear();
        released_.clear();
        known_bytes_ = 0;
    }
    known_bytes_ += bytes_of(made);
    return known_[key] = std::make_shared<const Moment>(std::move(made));
}

// A loop that wins, else the longest. Staying put is a loop too, if no thread has to move.
std::optional<ClosedLoop> Stage::loop_closed_by(const Moments& moments, const Moment& last) const {
    // Each try plays its loop again, so of very many visits only the latest and the first are tried.
    constexpr std::size_t most_tries = 16;
    std::vector<std::size_t> starts{moments.size()};
    for (std::size_t start = moments.size(); start-- > 0;) {
        if (moments[start]->bookmark.state != last.bookmark.state) continue;
        if (starts.size() == most_tries) starts.pop_back();
        starts.push_back(start);
    }
    std::optional<ClosedLoop> closed;
    for (const std::size_t start : starts) {
        program::Trace loop{.loop = 0};
        for (std::size_t index = start + 1; index < moments.size(); ++index) loop.moves.push_back(moments[index]->move);
        if (start < moments.size()) loop.moves.push_back(last.move);
        runtime::go_to(playback_, start < moments.size() ? moments[start]->bookmark : last.bookmark);
        const auto end = std::get<program::Replay>(
            program::replay(*machine_, playback_, loop, {}, past_of(std::span(moments).first(start))));
        if (end.win || !loop.moves.empty()) closed = ClosedLoop{start, end.victim, end.breach.why, end.loop_fault};
        if (end.win) break;
    }
    return closed;
}

// A step that ends the program leaves the run in the state before it.
std::optional<ClosedLoop> Stage::run_ended_by(const Moments& moments) const {
    const std::optional<program::Breach> breach = program::RunWatch(*machine_, past_of(moments)).breach(0);
    return breach ? std::optional(ClosedLoop{.start = moments.size(), .breach = breach->why}) : std::nullopt;
}

runtime::Inspection Stage::inspect(const Moment& moment) const {
    const std::scoped_lock lock(mutex_);
    runtime::go_to(playback_, moment.bookmark);
    return runtime::inspect(playback_,
                            moment.ends_program() ? std::optional(moment.story.successor.move) : std::nullopt);
}

bool Stage::is_live(const runtime::Call& call, int slot) const {
    const std::scoped_lock lock(mutex_);
    return runtime::is_live(playback_, call, slot);
}

bool Stage::may_time_out_early(const Moment& moment, const runtime::Move& timeout) const {
    constexpr std::uint64_t most_states = 20'000;
    const std::scoped_lock lock(mutex_);
    const auto [known, is_new] = released_.try_emplace(moment.bookmark.state);
    std::vector<runtime::Move>& moves = known->second;
    if (is_new) {
        known_bytes_ += bytes_of(moment);
        const std::optional<Reason> limit = limit_reached_by([&] {
            Budget budget({.workers = 1, .max_states = most_states});
            program::ProgramSpace space(*machine_, budget, {.first = moment.bookmark.state});
            program::release_all_timeouts(space, budget);
            std::vector<Edge> edges;
            space.expander()->edges(space.first(), edges);
            for (const Edge& edge : edges) moves.push_back(space.label(edge.label).move);
        });
        // With no answer it is allowed, as it is in a replay, since the solver's own win may need it.
        if (limit) {
            for (const PossibleMove& possible : moment.possible)
                moves.emplace_back(possible.move).thread = moment.place_of(possible.move.thread);
        }
    }
    runtime::Move placed = timeout;
    placed.thread = moment.place_of(timeout.thread);
    return std::ranges::count(moves, placed) > 0;
}

}  // namespace interleave::game
