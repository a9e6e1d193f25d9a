// The players' threads. levels/ctf/turn-protocol.level is a model of how they keep turns.
#include "game/match/team.h"

#include <pthread.h>

#include <algorithm>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>

namespace interleave::ctf {
namespace {

// Unlike std::barrier, this blocks at once, without spinning first.
class Barrier {
public:
    explicit Barrier(int count) {
        if (const int error = pthread_barrier_init(&barrier_, nullptr, count)) {
            throw std::system_error(error, std::generic_category(), "can't make a barrier");
        }
    }
    Barrier(const Barrier&) = delete;
    Barrier& operator=(const Barrier&) = delete;
    ~Barrier() { pthread_barrier_destroy(&barrier_); }

    void arrive_and_wait() { pthread_barrier_wait(&barrier_); }

private:
    pthread_barrier_t barrier_{};
};

class Squad {
public:
    Squad(const Rules& rules, Arena& arena, Team team)
        : rules_(&rules),
          arena_(&arena),
          desk_(&arena.desk()),
          team_(team),
          size_(rules.board().team_size()),
          places_(rules.board().players[team]),
          all_finished_(size_) {}

    void play(int player) {
        for (;;) {
            desk_->go[team_].at(player).wait();
            if (desk_->is_dismissed) return;
            rules_->rotates(team_) ? play_in_rotation(player) : play_share(player);
        }
    }

private:
    enum class Result : std::uint8_t { stuck, moved, match_over };

    void play_share(int player) {
        try_in_a_row(player, desk_->shares.at(player));
        if (desk_->is_whole_team) {
            all_finished_.arrive_and_wait();
            if (player != 0) return;
        }
        desk_->done[team_].post();
    }

    void play_in_rotation(int player) { next_to_call(try_in_a_row(player, 1)).post(); }

    // Between turns the rotation passes through the master's process. The lock orders it within this one too.
    Semaphore& next_to_call(Result result) {
        const std::scoped_lock lock(desk_->log_mutex);
        Rotation& rotation = desk_->rotation;
        rotation.count_try(result == Result::moved, size_);
        const bool is_over = result == Result::match_over || rotation.is_turn_over();
        return is_over ? desk_->done[team_] : desk_->go[team_].at(rotation.next);
    }

    // Holds the squares of its whole route, so that nobody cuts in, while players elsewhere carry on.
    Result try_in_a_row(int player, int share) {
        Square& place = places_[player];
        const auto held = lock_squares(rules_->route(team_, place, share));
        const std::vector<Try> tries = plan_tries(player, share);
        if (!enter_in_log(tries)) return Result::match_over;
        arena_->cell(place).has_player = false;
        place = tries.back().to;
        arena_->cell(place).has_player = true;
        if (place == rules_->goal(team_)) return Result::match_over;
        return tries.front().moved() ? Result::moved : Result::stuck;
    }

    // In one order for everybody, so that no two players wait for each other.
    std::vector<std::unique_lock<boost::interprocess::interprocess_mutex>> lock_squares(std::vector<Square> squares) {
        std::ranges::sort(squares);
        std::vector<std::unique_lock<boost::interprocess::interprocess_mutex>> held;
        held.reserve(squares.size());
        for (const Square square : squares) held.emplace_back(arena_->cell(square).mutex);
        return held;
    }

    [[nodiscard]] std::vector<Try> plan_tries(int player, int share) const {
        const auto has_player = [&](Square square) { return arena_->cell(square).has_player; };
        std::vector<Try> tries;
        for (Square from = places_[player]; share > 0 && from != rules_->goal(team_); --share) {
            tries.push_back({team_, player, from, rules_->destination(team_, from, has_player)});
            if (!tries.back().moved()) break;
            from = tries.back().to;
        }
        return tries;
    }

    // Refuses tries that come after a teammate's win.
    bool enter_in_log(const std::vector<Try>& tries) {
        const std::scoped_lock lock(desk_->log_mutex);
        if (desk_->is_won) return false;
        std::ranges::copy(tries, arena_->log().subspan(desk_->log_length).begin());
        desk_->log_length += tries.size();
        desk_->is_won = tries.back().to == rules_->goal(team_);
        return true;
    }

    const Rules* rules_;
    Arena* arena_;
    TurnDesk* desk_;
    Team team_;
    int size_;
    std::vector<Square> places_;
    Barrier all_finished_;
};

}  // namespace

void run_team(const Rules& rules, Arena& arena, Team team) {
    Squad squad(rules, arena, team);
    // Not std::jthread: if one can't start, the process must die, not wait for the others.
    std::vector<std::thread> players;
    players.reserve(rules.board().players[team].size());
    for (int player = 0; player < rules.board().team_size(); ++player)
        players.emplace_back(&Squad::play, &squad, player);
    for (std::thread& player : players) player.join();
    arena.desk().done[team].post();
}

}  // namespace interleave::ctf
