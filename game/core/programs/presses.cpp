#include "game/core/programs/presses.h"

#include <algorithm>
#include <set>

#include "solver/program/run_watch.h"

namespace interleave::game {
namespace {

bool is_over(const Moment& moment) {
    return moment.win || moment.ends_program() || (moment.loop && moment.loop->win());
}

class WayFinder {
public:
    WayFinder(const Stage& stage, Moments moments, int thread)
        : stage_(stage), moments_(std::move(moments)), first_(moments_.size()), thread_(thread) {}

    std::vector<Moments> find() && {
        std::vector<runtime::Move> steps = moves_of(stage_, *moments_.back(), thread_);
        std::erase_if(steps, [](const runtime::Move& move) { return !is_ordinary_step(move); });
        if (steps.size() > most_steps_tried) return {};
        count_ = steps.size();
        take_each(steps);
        return std::move(ways_);
    }

private:
    static constexpr std::size_t most_ways = 6;
    static constexpr std::size_t longest_way = 48;

    void take_each(const std::vector<runtime::Move>& steps) {
        for (const runtime::Move& step : steps) {
            moments_.push_back(stage_.after(moments_, step));
            const std::vector<runtime::Move> next = next_steps();
            if (next.empty() || (next.size() > 1 && count_ + next.size() - 1 > most_ways)) {
                ways_.emplace_back(moments_.begin() + static_cast<std::ptrdiff_t>(first_), moments_.end());
            } else {
                count_ += next.size() - 1;
                take_each(next);
            }
            moments_.pop_back();
        }
    }

    [[nodiscard]] std::vector<runtime::Move> next_steps() const {
        const Moment& last = *moments_.back();
        const auto is_here = [&](const auto& earlier) { return earlier->bookmark.state == last.bookmark.state; };
        if (is_over(last) || !stays_in_statement(stage_.machine().image(), last) ||
            moments_.size() - first_ == longest_way ||
            std::any_of(moments_.begin() + static_cast<std::ptrdiff_t>(first_) - 1, moments_.end() - 1, is_here)) {
            return {};
        }
        std::vector<runtime::Move> steps;
        for (const PossibleMove& possible : last.possible) {
            if (possible.move.thread != thread_ || !is_ordinary_step(possible.move)) continue;
            if (possible.cut || possible.is_timeout) return {};
            steps.push_back(possible.move);
        }
        return steps;
    }

    const Stage& stage_;
    Moments moments_;
    std::size_t first_;
    int thread_;
    std::size_t count_ = 0;  // of the ways, found or still to be
    std::vector<Moments> ways_;
};

// Keeps a whole game that wins, and changes it only in ways that come back to the same state.
class Regrouper {
public:
    Regrouper(const Stage& stage, Moments game) : stage_(stage), game_(std::move(game)) {}

    Moments regroup_from(std::size_t at) && {
        while (at < game_.size()) at += press_at(at);
        return std::move(game_);
    }

private:
    static constexpr std::size_t farthest_pull = 40;

    // Brings a whole statement of some thread to this place if it can, and gives the length of the press.
    std::size_t press_at(std::size_t at) {
        const Moments before(game_.begin(), game_.begin() + static_cast<std::ptrdiff_t>(at));
        std::set<int> tried;
        for (std::size_t next = at; next < std::min(game_.size(), at + farthest_pull); ++next) {
            const int thread = game_[next]->move.thread;
            if (!tried.insert(thread).second || !is_ordinary_step(game_[next]->move)) continue;
            for (const Moments& way : ways_to_advance(stage_, before, thread)) {
                if (pull(before, way)) return way.size();
            }
        }
        return 1;
    }

    bool pull(Moments changed, const Moments& way) {
        std::vector<runtime::Move> passed;
        std::size_t end = changed.size();
        for (const std::shared_ptr<const Moment>& step : way) {
            for (; end < game_.size() && game_[end]->move.thread != step->move.thread; ++end)
                passed.push_back(game_[end]->move);
            if (end == game_.size() || game_[end++]->move != step->move) return false;
        }
        if (passed.empty()) return true;
        if (passed.size() > farthest_pull || game_[end - 1]->ends_program()) return false;
        changed.insert(changed.end(), way.begin(), way.end());
        if (!extend(changed, passed)) return false;
        const runtime::Bookmark& wanted = game_[end - 1]->bookmark;
        const Moment& reached = *changed.back();
        if (reached.ends_program() || reached.bookmark.state != wanted.state ||
            reached.bookmark.threads != wanted.threads)
            return false;
        std::vector<runtime::Move> rest;
        for (; end < game_.size(); ++end) rest.push_back(game_[end]->move);
        if (!extend(changed, rest) || is_over(*changed.back()) != is_over(*game_.back())) return false;
        game_ = std::move(changed);
        return true;
    }

    bool extend(Moments& game, const std::vector<runtime::Move>& moves) const {
        for (const runtime::Move& move : moves) {
            const Moment& last = *game.back();
            if (is_over(last) || std::ranges::count(moves_of(stage_, last, move.thread), move) == 0) return false;
            game.push_back(stage_.after(game, move));
        }
        return true;
    }

    const Stage& stage_;
    Moments game_;
};

}  // namespace

std::vector<runtime::Move> moves_of(const Stage& stage, const Moment& moment, int thread) {
    std::vector<runtime::Move> moves;
    for (const PossibleMove& possible : moment.possible) {
        if (possible.move.thread != thread || possible.cut) continue;
        if (!possible.is_early || stage.may_time_out_early(moment, possible.move)) moves.push_back(possible.move);
    }
    return moves;
}

bool is_ordinary_step(const runtime::Move& move) {
    return move.kind == runtime::MoveKind::step && move.stale == 0;
}

// A step runs on to just before the thread's next access, so it has begun each statement up to that one's.
bool stays_in_statement(const image::Image& image, const Moment& moment) {
    const runtime::Story& story = moment.story;
    if (story.calls.empty()) return false;
    const runtime::Call& call = story.calls.back();
    if (image.functions[static_cast<std::size_t>(call.function)].code[call.pc].op == image::Op::statement) return false;
    auto access = std::ranges::find_if(story.events, &runtime::Event::is_shared);
    if (access == story.events.end()) access = story.events.begin();
    return std::none_of(access, story.events.end(),
                        [](const runtime::Event& event) { return event.kind == runtime::Event::Kind::statement; });
}

std::vector<Moments> ways_to_advance(const Stage& stage, Moments moments, int thread) {
    return WayFinder(stage, std::move(moments), thread).find();
}

std::vector<runtime::Move> in_few_presses(const Stage& stage, const Moments& moments,
                                          std::vector<runtime::Move> moves) {
    constexpr std::size_t longest_regrouped = 200;
    // A property sees the states on the way too.
    if (moves.size() > longest_regrouped || program::checks_properties(stage.machine())) return moves;
    Moments game = moments;
    for (const runtime::Move& move : moves) {
        if (is_over(*game.back())) break;
        std::shared_ptr<const Moment> next = stage.after(game, move);
        if (!next) return moves;
        game.push_back(std::move(next));
    }
    game = Regrouper(stage, std::move(game)).regroup_from(moments.size());
    moves.clear();
    for (std::size_t index = moments.size(); index < game.size(); ++index) moves.push_back(game[index]->move);
    return moves;
}

}  // namespace interleave::game
