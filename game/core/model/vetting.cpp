#include "game/core/model/vetting.h"

namespace interleave::game {
namespace {

SearchOptions small_search() {
    constexpr std::uint64_t most_states = 500'000;
    constexpr std::uint64_t most_bytes = std::uint64_t{128} << 20;
    constexpr double most_seconds = 5;
    SearchOptions options{.workers = 1, .max_memory = most_bytes, .timeout = most_seconds};
    options.max_states = most_states;
    return options;
}

RepairCheck judge_own_repair(const Playable& original, const std::string& repair) {
    try {
        const JudgedRepair judgement = original.judge_repair("its repair", repair, small_search());
        if (judgement.verdict == RepairVerdict::accepted) return {};
        const bool is_refused = judgement.verdict == RepairVerdict::refused;
        return {judgement.verdict,
                (is_refused ? "The repair that comes with this level does not hold. "
                            : "A short search could not prove the repair that comes with this level. ") +
                    judgement.message};
    } catch (const InputError& error) {
        return {RepairVerdict::refused, "The repair that comes with this level has an error at line " +
                                            std::to_string(error.position().line) + ": " + error.cause() + "."};
    }
}

}  // namespace

RepairCheck RepairChecker::check(const Playable& original, const std::string& repair) const {
    constexpr std::size_t most_remembered = 8;
    const std::pair key{original.listing().source().text(), repair};
    {
        const std::scoped_lock lock(mutex_);
        if (const auto found = known_.find(key); found != known_.end()) return found->second;
    }
    const RepairCheck result = judge_own_repair(original, repair);
    const std::scoped_lock lock(mutex_);
    if (known_.size() == most_remembered) known_.clear();
    return known_[key] = result;
}

bool is_known_winnable(const Playable& playable) {
    const Verdict verdict = playable.solve(small_search()).verdict;
    if (verdict == Verdict::unknown) return playable.headers().expect == Expectation::winnable;
    return verdict == Verdict::winnable;
}

}  // namespace interleave::game
