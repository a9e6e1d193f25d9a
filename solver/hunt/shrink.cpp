// Each attempt plays a changed script, and calmly on from its end, so the moves that a win needs come back by
// themselves.
#include "solver/hunt/shrink.h"

#include <algorithm>
#include <set>

#include "solver/search/limited.h"

namespace interleave::hunt {
namespace {

class Shrinker {
public:
    Shrinker(Run won, Player& player, std::uint64_t work)
        : best_(std::move(won)), player_(player), last_work_(player.work() + work) {}

    void run() {
        keep_an_opening();
        drop_rounds();
        for (std::uint64_t cost = Schedule::endless; best_.cost() < cost && has_time();) {
            cost = best_.cost();
            drop_threads();
            drop_turns();
            join_turns();
            shorten_turns();
        }
    }

private:
    [[nodiscard]] bool has_time() const { return player_.work() + best_.moves < last_work_; }
    [[nodiscard]] std::size_t turns() const { return best_.script.size(); }

    bool improves(const Script& script) {
        if (!has_time()) return false;
        Run run = player_.play({.script = script, .most_cost = best_.cost()});
        if (run.ending != Ending::won || run.cost() >= best_.cost()) return false;
        player_.terrain().keep();
        best_ = std::move(run);
        return true;
    }

    [[nodiscard]] Script without(std::size_t first, std::size_t count) const {
        const std::span<const Turn> all = best_.script;
        const std::span<const Turn> rest = all.subspan(std::min(first + count, all.size()));
        Script script(all.begin(), all.begin() + static_cast<std::ptrdiff_t>(first));
        script.insert(script.end(), rest.begin(), rest.end());
        return script;
    }

    void keep_an_opening() {
        for (std::size_t count = 4; count < turns() / 2 && has_time(); count *= 4) {
            if (improves(without(count, turns()))) return;
        }
    }

    // A thread that was put aside for spinning is mostly needed for the first few of its moves.
    void drop_rounds() {
        constexpr std::uint32_t few = 6;
        for (std::size_t at = 0; at < turns() && has_time(); ++at) {
            for (std::uint32_t count = 1; count <= few && at < turns() && 2 * few < best_.script[at].count; ++count) {
                Script script = best_.script;
                script[at].count = count;
                improves(script);
            }
        }
    }

    void drop_threads() {
        std::set<int> threads;
        for (const Turn& turn : best_.script) threads.insert(turn.thread);
        for (const int thread : threads) {
            if (threads.size() < 3 || !has_time()) return;
            Script script = best_.script;
            std::erase_if(script, [&](const Turn& turn) { return turn.thread == thread; });
            improves(script);
        }
    }

    void drop_turns() {
        for (std::size_t count = turns() / 2; count > 0; count /= 2) {
            for (std::size_t first = 0; first < turns() && has_time();) {
                if (!improves(without(first, count))) first += count;
            }
        }
    }

    // A turn goes to the thread's turn before, or that one to it.
    void join_turns() {
        for (std::size_t later = 2; later < turns() && has_time(); ++later) {
            const auto is_own = [&](std::size_t at) { return best_.script[at].thread == best_.script[later].thread; };
            std::size_t after_earlier = later;
            while (after_earlier > 0 && !is_own(after_earlier - 1)) --after_earlier;
            if (after_earlier == 0 || after_earlier == later) continue;
            Script sooner = best_.script;
            Script delayed = best_.script;
            const auto at = [](Script& script, std::size_t index) { return std::span(script).subspan(index).begin(); };
            std::rotate(at(sooner, after_earlier), at(sooner, later), at(sooner, later + 1));
            std::rotate(at(delayed, after_earlier - 1), at(delayed, after_earlier), at(delayed, later));
            if (improves(sooner) || improves(delayed)) later = after_earlier;
        }
    }

    void shorten_turns() {
        constexpr std::uint32_t few = 16;
        for (std::size_t at = 0; at < turns(); ++at) {
            // A loop may have any length, so all small cuts are tried.
            for (std::uint32_t cut = best_.script[at].count - 1; cut > 0 && has_time();
                 cut = cut > few ? cut / 2 : cut - 1) {
                if (at >= turns()) return;
                if (cut >= best_.script[at].count) continue;
                Script script = best_.script;
                script[at].count -= cut;
                improves(script);
            }
        }
    }

    Run best_;
    Player& player_;
    std::uint64_t last_work_;
};

}  // namespace

void shrink(Run won, Player& player, std::uint64_t work) {
    std::ignore = limit_reached_by([&] { Shrinker(std::move(won), player, work).run(); });
}

}  // namespace interleave::hunt
