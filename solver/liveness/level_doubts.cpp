#include "solver/liveness/level_doubts.h"

#include <memory>
#include <optional>
#include <utility>

#include "solver/level/level_expander.h"
#include "solver/liveness/doubts.h"
#include "solver/liveness/level_threads.h"

namespace interleave {
namespace {

class LevelReader final : public ThreadReader {
public:
    explicit LevelReader(LevelSpace& space) : space_(&space), expander_(space) {}

    void edges(Word state, std::vector<Edge>& edges) override {
        expander_.edges(state, edges);
        last_ = state;
    }
    [[nodiscard]] std::span<const Standing> standings(Word state) override {
        return std::exchange(last_, std::nullopt) == state ? expander_.last_standings() : expander_.standings(state);
    }

private:
    [[nodiscard]] LabelFacts find_facts(std::uint32_t label) override { return facts_of(space_->parts().label(label)); }

    LevelSpace* space_;
    LevelExpander expander_;
    std::optional<Word> last_;
};

}  // namespace

bool may_have_victim(LevelSpace& space, const Roll& roll, Budget& budget) {
    const Rules& rules = space.machine().rules();
    const ThreadReaders readers{space.machine().thread_count(), [&] { return std::make_unique<LevelReader>(space); }};
    const RollIndex states(roll, budget);
    return (rules.goals.has(WinKind::stuck) && may_be_stuck(states, readers, budget)) ||
           (rules.goals.has(WinKind::starvation) && may_starve(states, readers, budget));
}

}  // namespace interleave
