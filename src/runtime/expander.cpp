#include "src/runtime/expander.h"

#include <algorithm>
#include <stdexcept>

#include "src/runtime/looks.h"
#include "src/runtime/teller.h"
#include "src/runtime/unpack.h"

namespace interleave::runtime {
namespace {

// Fairness needs to know of every thread's step in every state.
bool may_skip_moves(const Settings& settings) {
    return settings.is_tuned && !settings.rules.goals.has(WinKind::starvation);
}

bool is_plain_way(const Step& step) {
    return step.tools.forks.passed() == 0 && step.starts == 0 && !step.out->is_timeout;
}

}  // namespace

Standing standing_at_first(const World& world, const Thread& thread) {
    return {
        .entry = thread.entry,
        .has_timed_wait = thread.waiting.stage == Waiting::Stage::in_line && thread.waiting.milliseconds >= 0,
        .has_pending_write = !thread.cache.empty(),
        .is_owed_progress = !thread.has_ended() && !thread.is_background && !must_wait_for_others(world, thread),
    };
}

void note_move(Standing& standing, const Step& step) {
    standing.has_step = standing.has_step || step.out->move.kind == MoveKind::step;
    standing.in_critical_section = standing.in_critical_section || step.at_critical_section;
    standing.at_noncritical_section = standing.at_noncritical_section || step.at_noncritical_section;
}

bool is_only_move(const Step& step, const Thread& before) {
    return may_skip_moves(step.common.settings) && step.is_moot && step.thread->has_ended() &&
           step.thread->footprint.empty() && before.footprint.empty() && is_plain_way(step);
}

bool is_opening_move(const Step& step) {
    const Move& move = step.out->move;
    return step.status == Status::waits_its_turn && !step.has_turn && is_plain_way(step) && move.choice.empty() &&
           move.kind == MoveKind::step;
}

bool may_open(const Settings& settings, const Thread& thread) {
    return may_skip_moves(settings) && thread.frames.size() == 1 && thread.frames[0].pc == 0;
}

std::optional<WinKind> win_among(std::span<const Standing> threads, Goals goals) {
    if (goals.has(WinKind::critical_section) && std::ranges::count(threads, true, &Standing::in_critical_section) > 1)
        return WinKind::critical_section;
    const auto can_go_on = [](const Standing& each) {
        return each.has_step || each.has_timed_wait || each.has_pending_write;
    };
    if (goals.has(WinKind::deadlock) && std::ranges::none_of(threads, can_go_on) &&
        std::ranges::any_of(threads, &Standing::is_owed_progress))
        return WinKind::deadlock;
    return std::nullopt;
}

State Expander::first_state() {
    world_.clear();
    for (const image::ClassId type : common_.static_classes)
        world_.objects[world_.allocate(type, common_.type(type).slots.size()).base].flags = Object::shared;
    const std::vector<image::Entry>& entries = common_.image.entries;
    if (entries.size() > limit::threads) throw std::runtime_error("there are more than 256 threads");
    for (const image::Entry& entry : entries) {
        Thread& thread = add_thread(common_, world_, entry.function);
        thread.entry = world_.threads.size() - 1;
        thread.is_background = entry.is_background;
        thread.awaits_others = entry.is_finally;
    }
    if (common_.image.set_up != image::FunctionId::none) set_up();
    for (int thread = 0; common_.settings.is_level && thread < std::ssize(entries); ++thread)
        mover_.run_prologue(world_, thread);
    State state;
    mover_.tools().packer.pack(world_, state);
    return state;
}

void Expander::set_up() {
    Successor outcome;
    const Teller teller(mover_.step(), false);
    const Thread& thread = mover_.run_alone(world_, common_.image.set_up, false, outcome);
    const bool has_ended = thread.has_ended();
    if (has_ended && outcome.move.choice.empty()) return;
    std::string start = "setting up the static variables ";
    if (const Frame* frame = users_frame(common_, thread)) {
        const image::Location& place = common_.image.places[place_of(common_, *frame)];
        start += "at " + common_.image.files[place.file]->name() + ":" + std::to_string(place.line) + " ";
    }
    if (outcome.result == Result::cut) throw std::runtime_error(start + "stops, as " + outcome.cause);
    if (outcome.result == Result::exception)
        throw std::runtime_error(start + "throws " + common_.type(teller.story.culprit.type).name);
    throw std::runtime_error(start + (has_ended ? "makes a choice" : "does not end"));
}

const Expansion& Expander::expand(StateView state) {
    const Settings& settings = common_.settings;
    unpack(common_, mover_.tools().live, state, world_);
    expansion_ = {};
    count_ = 0;
    accesses_.clear();
    mover_.step().accesses = settings.rules.goals.has(WinKind::data_race) ? &accesses_ : nullptr;
    standings_.clear();
    for (const Thread& thread : world_.threads) standings_.push_back(standing_at_first(world_, thread));
    if (!add_opening_move()) {
        for (int thread = 0; thread < world_.threads.size(); ++thread) {
            if (add_moves(thread)) break;
        }
    }
    mover_.step().accesses = nullptr;

    const std::span<Successor> successors(successors_.data(), count_);
    if (settings.timeouts_last &&
        std::ranges::any_of(successors, [](const Successor& each) { return !each.is_timeout; })) {
        for (Successor& successor : successors) successor.is_early = successor.is_timeout;
    }
    expansion_.threads = standings_;
    expansion_.successors = successors;
    find_race();
    check_invariants();
    expansion_.win = win();
    return expansion_;
}

bool Expander::add_moves(int thread) {
    Standing& standing = standings_[thread];
    const Step& step = mover_.step();
    mover_.begin(world_, thread);
    while (true) {
        if (count_ == successors_.size()) successors_.emplace_back();
        Successor& successor = successors_[count_];
        if (!mover_.next(successor)) return false;
        mover_.pack(successor);
        rounds_ += step.rounds;
        if (is_only_move(step, world_.threads[thread])) {
            std::swap(successor, successors_[0]);
            count_ = 1;
            standing.has_step = true;
            return true;
        }
        ++count_;
        note_move(standing, step);
    }
}

bool Expander::add_opening_move() {
    if (successors_.empty()) successors_.emplace_back();
    for (int thread = 0; thread < world_.threads.size(); ++thread) {
        if (!may_open(common_.settings, world_.threads[thread]) || world_.threads.size() == 1) continue;
        mover_.begin(world_, thread);
        Successor& successor = successors_[0];
        const bool opens = mover_.next(successor) && is_opening_move(mover_.step());
        accesses_.clear();
        if (!opens) continue;
        mover_.pack(successor);
        count_ = 1;
        standings_[thread].has_step = true;
        return true;
    }
    return false;
}

void Expander::find_race() {
    const bool all_race = common_.settings.rules.every_access_races;
    for (auto first = accesses_.begin(); first != accesses_.end(); ++first) {
        if (first->location.object >= world_.objects.size()) continue;
        for (auto second = first + 1; second != accesses_.end(); ++second) {
            if (first->thread != second->thread && first->location.overlaps(second->location) &&
                (first->writes || second->writes) && (first->is_plain || second->is_plain || all_race)) {
                expansion_.race = {first->thread, second->thread, common_.site_of(world_, first->location)};
                return;
            }
        }
    }
}

void Expander::check_invariants() {
    if (common_.image.invariants == image::FunctionId::none) return;
    const image::FunctionId invariants = common_.image.invariants;
    const Span place = common_.image.places[common_.function(invariants).code.front().place].span;
    expansion_.broken_invariant = static_cast<int>(look_at(world_, invariants, place, mover_, scratch_).bits);
}

std::optional<WinKind> Expander::win() const {
    const Goals goals = common_.settings.rules.goals;
    if (goals.has(WinKind::invariant) && expansion_.broken_invariant != 0) return WinKind::invariant;
    if (const std::optional<WinKind> win = win_among(standings_, goals)) return win;
    return expansion_.race ? std::optional(WinKind::data_race) : std::nullopt;
}

}  // namespace interleave::runtime
