#include "solver/symbolic/survey.h"

#include <algorithm>
#include <random>

#include "src/machine/referee.h"

namespace interleave::symbolic {
namespace {

class Surveyor final : private Memory, private MoveSink {
public:
    Surveyor(const Machine& machine, const State& first, Budget& budget)
        : machine_(machine),
          first_(first),
          budget_(budget),
          names_(first),
          mover_(machine, Narration::none),
          referee_(machine),
          state_(first) {
        found_.changes.resize(names_.count());
        for (const ThreadId thread : machine.threads()) found_.changes[PartNames::of(thread)] = true;
    }

    Survey run() && {
        constexpr std::uint64_t most_work = 600'000;
        constexpr std::uint64_t quiet_rounds = 100;
        for (std::uint64_t round = 0, last_news = 0; work_ < most_work && round < quiet_rounds + (last_news * 3 / 2);
             ++round) {
            budget_.poll();
            const std::size_t known = found_.groups.size();
            if (!play_a_round()) state_ = first_;
            if (found_.groups.size() > known) last_news = round;
        }
        return std::move(found_);
    }

private:
    // Whether the run can go on. A run that has won need not.
    bool play_a_round() {
        const bool is_won = mover_.broken_invariant(*this).has_value();
        note_group();
        bool can_move = false;
        for (const ThreadId thread : machine_.threads()) {
            choices_ = 0;
            used_.push_back(PartNames::of(thread));
            try {
                mover_.list(thread, state_.threads[thread], *this, *this);
            } catch (const InputError&) {
                choices_ = 0;  // the proof will tell whether a game can get here
            }
            note_group();
            can_move = can_move || choices_ > 0;
            if (choices_ > 0 && random_() % 4 != 0) referee_.commit(state_, chosen_);
        }
        return can_move && !is_won;
    }

    void note_group() {
        work_ += used_.size();
        std::ranges::sort(used_);
        used_.erase(std::ranges::unique(used_).begin(), used_.end());
        if (used_.size() > 1) found_.groups.insert(used_);
        used_.clear();
    }

    bool take(Effect& effect) override {
        ++work_;
        if (effect.facts.result != MoveResult::continues) return true;
        names_.for_each_write(effect.changes, [&](Part part, const auto& /*value*/) {
            used_.push_back(part);
            found_.changes[part] = true;
        });
        if (random_() % ++choices_ == 0) chosen_ = effect;
        return true;
    }

    std::int32_t word(Address address) override {
        used_.push_back(names_.of(address));
        return state_.words[address];
    }
    const ObjectState& object(ObjectId id) override {
        used_.push_back(names_.of(id));
        return state_.objects[id];
    }
    const Histories& histories() override {
        used_.push_back(names_.histories());
        return state_.histories;
    }

    const Machine& machine_;
    const State& first_;
    Budget& budget_;
    PartNames names_;
    Mover mover_;
    Referee referee_;
    State state_;
    std::minstd_rand random_;  // NOLINT(cert-msc32-c,cert-msc51-cpp)
    Survey found_;
    std::vector<Part> used_;
    Effect chosen_;
    unsigned choices_ = 0;
    std::uint64_t work_ = 0;
};

}  // namespace

Survey survey(const Machine& machine, const State& first, Budget& budget) {
    return Surveyor(machine, first, budget).run();
}

}  // namespace interleave::symbolic
