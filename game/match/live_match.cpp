// The game master: hands out turns, referees each try, and watches the teams.
#include "game/match/live_match.h"

#include <algorithm>
#include <boost/date_time/posix_time/posix_time_types.hpp>
#include <sstream>
#include <vector>

#include "game/match/arena.h"
#include "game/match/child_process.h"
#include "game/match/team.h"

namespace interleave::ctf {
namespace {

// How often a waiting master looks for a dead team. A finished turn wakes it at once.
constexpr std::chrono::milliseconds watch_period{50};

bool wait_one_period(Semaphore& semaphore) {
    namespace time = boost::posix_time;
    try {
        return semaphore.timed_wait(time::microsec_clock::universal_time() + time::milliseconds(watch_period.count()));
    } catch (const boost::interprocess::interprocess_exception& error) {
        if (error.get_native_error() != EINTR) throw;
        return false;
    }
}

class Master {
public:
    Master(const Rules& rules, const LiveOptions& options)
        : options_(&options), match_(rules), arena_(rules), processes_{start(Team::red), start(Team::blue)} {}

    Match play() {
        if (options_->on_start) options_->on_start(match_, {processes_.red.id(), processes_.blue.id()});
        while (!match_.outcome()) {
            play_turn();
            if (options_->on_turn) options_->on_turn(match_);
        }
        dismiss_teams();
        return std::move(match_);
    }

private:
    ChildProcess start(Team team) {
        return {"ctf-" + std::string(name_of(team)), [&] { run_team(match_.rules(), arena_, team); }};
    }

    [[noreturn]] void blame(Team team, const std::string& fault) const {
        throw MatchFault("the " + std::string(name_of(team)) + " team's process " + fault + " in round " +
                         std::to_string(match_.round()));
    }

    void play_turn() {
        const State& state = match_.state();
        const Team team = state.team;
        TurnDesk& desk = arena_.desk();
        std::ranges::copy(state.shares, desk.shares.begin());
        desk.rotation = state.rotations[team];
        desk.log_length = 0;
        const std::vector<int> called = match_.rules().choices(state);
        desk.is_whole_team = std::ssize(called) == match_.rules().board().team_size();
        for (const int player : called) desk.go[team].at(player).post();
        await_answers(team, desk.is_whole_team ? 1 : called.size());
        if (desk.log_length == 0) blame(team, "made no try");
        for (const Try& attempt : arena_.log().first(desk.log_length)) {
            if (const auto reason = match_.objection(attempt)) blame(team, "broke the rules (" + *reason + ")");
            match_.play(attempt.player);
        }
    }

    void dismiss_teams() {
        arena_.desk().is_dismissed = true;
        for (const Team team : teams) {
            for (Semaphore& go : arena_.desk().go[team]) go.post();
            await_answers(team, 1);
            if (!processes_[team].exits_cleanly()) blame(team, processes_[team].fate());
        }
    }

    // Counts periods, not the clock, so that a match which was suspended with Ctrl-Z has not hung.
    void await_answers(Team team, std::size_t answers) {
        Semaphore& done = arena_.desk().done[team];
        for (decltype(options_->turn_timeout) waited{}; answers > 0;) {
            stop_if_interrupted();
            if (wait_one_period(done)) {
                --answers;
                continue;
            }
            waited += watch_period;
            const bool has_ended = processes_[team].has_ended();
            if (done.try_wait()) {
                --answers;
            } else if (has_ended) {
                blame(team, processes_[team].fate());
            } else if (waited >= options_->turn_timeout) {
                blame(team, "hung: it gave no answer for " + timeout_text());
            }
        }
    }

    void stop_if_interrupted() const {
        if (options_->is_interrupted && options_->is_interrupted()) {
            throw MatchFault("the match was interrupted in round " + std::to_string(match_.round()));
        }
    }

    [[nodiscard]] std::string timeout_text() const {
        std::ostringstream text;
        text << options_->turn_timeout.count() << " s";
        return text.str();
    }

    const LiveOptions* options_;
    Match match_;
    Arena arena_;
    PerTeam<ChildProcess> processes_;
};

}  // namespace

Match play_live(const Rules& rules, const LiveOptions& options) {
    return Master(rules, options).play();
}

}  // namespace interleave::ctf
