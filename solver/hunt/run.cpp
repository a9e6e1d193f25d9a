#include "solver/hunt/run.h"

#include <algorithm>
#include <bit>

namespace interleave::hunt {

class Player::Outing {
public:
    Outing(Player& player, const Schedule& schedule)
        : player_(player), terrain_(*player.terrain_), schedule_(schedule), points_(schedule.points) {}

    Run play() && {
        constexpr std::uint64_t work_of_starting = 16;
        player_.work_ += work_of_starting;
        terrain_.restart();
        for (const Turn& turn : schedule_.script) follow(turn);
        while (goes_on() && calm_switches_ <= schedule_.most_calm_switches) {
            list_threads();
            const bool is_bold =
                run_.rivalled_moves < schedule_.bold_moves && run_.script.size() < schedule_.most_turns / 2;
            if (is_bold) stir();
            const int before = last_;
            if (!move_someone(is_bold)) take_last_resort();
            if (!is_bold && last_ != before) ++calm_switches_;
            if (goes_on() && is_spinning()) put_aside();
        }
        run_.ending = terrain_.ending();
        return std::move(run_);
    }

private:
    using Style = Schedule::Style;

    [[nodiscard]] bool goes_on() const {
        return terrain_.ending() == Ending::none && run_.moves < schedule_.most_moves &&
               run_.script.size() < schedule_.most_turns && run_.cost() < schedule_.most_cost;
    }

    void follow(const Turn& turn) {
        for (std::uint32_t made = 0; made < turn.count && goes_on(); ++made) {
            if (turn.thread != Turn::last_resort) {
                if (!make(turn.thread, turn.pick)) return;
                continue;
            }
            list_threads();
            if (!move_someone(false)) take_last_resort();
        }
    }

    void list_threads() {
        const std::vector<int>& threads = terrain_.threads();
        if (threads == listed_) return;
        std::erase_if(queue_, [&](int thread) { return !std::ranges::binary_search(threads, thread); });
        for (const int thread : threads) {
            if (std::ranges::binary_search(listed_, thread)) continue;
            std::uint64_t place = thread == last_ ? 0 : queue_.size();
            if (schedule_.style == Style::priorities) place = player_.below(queue_.size() + 1);
            queue_.insert(queue_.begin() + static_cast<std::ptrdiff_t>(place), thread);
        }
        listed_ = threads;
        run_.most_threads = std::max(run_.most_threads, threads.size());
    }

    void stir() {
        if (queue_.size() < 2) return;
        if (schedule_.style == Style::random && player_.below(schedule_.patience) == 0)
            std::swap(queue_.front(), queue_[player_.below(queue_.size())]);
        if (schedule_.style == Style::lockstep && !(last_ == 0 && main_leads())) send_back(last_);
        if (points_.empty() || points_.back() > run_.rivalled_moves) return;
        if (schedule_.style == Style::priorities) {
            send_back(last_);
        } else {
            const bool is_first = points_.size() == schedule_.points.size();
            const std::uint64_t rival = is_first ? schedule_.rival : player_.below(queue_.size() - 1);
            bring_forward(1 + (rival % (queue_.size() - 1)));
        }
        points_.pop_back();
    }

    [[nodiscard]] bool main_leads() const {
        return schedule_.style == Style::lockstep && terrain_.has_main() && !has_main_spun_;
    }

    bool move_someone(bool is_bold) {
        for (std::size_t place = 0; place < queue_.size(); ++place) {
            const int thread = queue_[place];
            const bool is_odd = is_bold && schedule_.oddity > 0 && player_.below(schedule_.oddity) == 0;
            if (!make(thread, is_odd ? any_pick(thread) : usual)) continue;
            if (queue_.size() > 1 && !(thread == 0 && main_leads())) ++run_.rivalled_moves;
            if (place > 0 && !(is_bold && schedule_.style == Style::priorities)) bring_forward(place);
            return true;
        }
        return false;
    }

    // Those before it go last.
    void bring_forward(std::size_t place) {
        std::ranges::rotate(queue_, queue_.begin() + static_cast<std::ptrdiff_t>(place));
    }

    void send_back(int thread) {
        if (const auto found = std::ranges::find(queue_, thread); found != queue_.end())
            std::rotate(found, found + 1, queue_.end());
    }

    [[nodiscard]] Pick any_pick(int thread) {
        const Pick count = terrain_.move_count(thread);
        player_.work_ += count;
        return static_cast<Pick>(1 + player_.below(count));
    }

    bool make(int thread, Pick pick) {
        constexpr std::uint64_t tries_between_polls = 128;
        if (tries_++ % tries_between_polls == 0) player_.poll();
        ++player_.work_;
        if (!terrain_.make(thread, pick)) return false;
        note({thread, pick});
        return true;
    }

    void take_last_resort() {
        terrain_.make_last_resort();
        note({Turn::last_resort});
    }

    void note(const Turn& turn) {
        if (turn.thread != last_) {
            run_.switches += run_.moves > 0 ? 1 : 0;
            slice_ = 0;
        }
        if (turn.thread == last_ && !run_.script.empty() && run_.script.back().pick == turn.pick) {
            ++run_.script.back().count;
        } else {
            run_.script.push_back(turn);
        }
        last_ = turn.thread;
        ++slice_;
        ++run_.moves;
        ++player_.moves_;
    }

    // Brent's method, on ever fewer of the states, since a fingerprint costs far more than a move.
    [[nodiscard]] bool is_spinning() {
        constexpr std::uint64_t first_mark = 16;
        if (slice_ < first_mark) return false;
        if (slice_ > schedule_.most_moves / 2) return true;
        const std::uint64_t stride = std::uint64_t{1} << ((std::bit_width(slice_) - 1) / 2);
        if (slice_ % stride != 0) return false;
        const std::uint64_t fingerprint = terrain_.fingerprint();
        const bool is_repeat = slice_ > first_mark && fingerprint == mark_;
        if (std::has_single_bit(slice_)) mark_ = fingerprint;
        return is_repeat;
    }

    // What it waits for may be a write of its own that has not gone through, or another choice.
    void put_aside() {
        has_main_spun_ = has_main_spun_ || last_ == 0;
        slice_ = 0;
        // It has spent many moves in vain, and a run in which each thread has done so a few times is unlikely to end.
        constexpr std::size_t switches_for_a_round_of_spins = 256;
        calm_switches_ += 1 + (switches_for_a_round_of_spins / std::max<std::size_t>(queue_.size(), 1));
        if (last_ == Turn::last_resort) return;
        if (const Pick count = terrain_.move_count(last_); count > 1)
            make(last_, static_cast<Pick>(2 + player_.below(count - 1)));
        send_back(last_);
    }

    Player& player_;
    Terrain& terrain_;
    const Schedule& schedule_;
    std::vector<std::uint64_t> points_;
    Run run_;
    std::vector<int> listed_;
    std::vector<int> queue_;  // in the order in which they are asked to move
    int last_ = 0;
    std::uint64_t slice_ = 0;  // moves since the last switch
    std::uint64_t mark_ = 0;
    std::uint64_t calm_switches_ = 0;
    std::uint64_t tries_ = 0;
    bool has_main_spun_ = false;
};

void Player::poll() {
    counts_states_ ? budget_->poll({.phase = "hunting", .states = moves_}) : budget_->poll();
}

Run Player::play(const Schedule& schedule) {
    return Outing(*this, schedule).play();
}

}  // namespace interleave::hunt
