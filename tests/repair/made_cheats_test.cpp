// Cheats that are made by machine, from every shipped level and from its repair, are refused.
#include <gmock/gmock.h>

#include <map>

#include "tests/random/tier.h"
#include "tests/repair/cheat_maker.h"
#include "tests/repair/shipped_levels.h"

namespace interleave::test {
namespace {

// Variables whose writes are spared: any new number will do for `round`, and a count of `readers` that
// only grows has endless states.
std::vector<std::string> means_in(const std::string& id) {
    const std::map<std::string, std::vector<std::string>> means = {{"tidy-too-soon", {"round"}},
                                                                   {"reading-room", {"readers"}}};
    const auto found = means.find(id);
    return found == means.end() ? std::vector<std::string>{} : found->second;
}

class MadeCheats : public testing::TestWithParam<std::string> {};

TEST_P(MadeCheats, AreRefusedWhetherOrNotTheLevelStatesItsWork) {
    const std::string& id = GetParam();
    const Machine stated(load_program(id, level_text(id)));
    const Machine unstated = without_work(stated);
    std::vector<Cheat> cheats = cheats_from(load_program(id, level_text(id + ".fixed")), means_in(id));
    for (Cheat& cheat : cheats_from(stated.program(), means_in(id)))
        cheats.push_back({cheat.name + " in the original", std::move(cheat.text)});
    const std::size_t stride = random_levels::by_tier(5, 1);
    for (std::size_t index = id.size() % stride; index < cheats.size(); index += stride) {
        for (const Machine* level : {&stated, &unstated}) {
            const RepairJudgement judgement =
                judge_repair(*level, "cheat", cheats[index].text, {.max_states = 100'000});
            EXPECT_EQ(name_of(judgement.verdict), "refused")
                << id << (level == &stated ? ": " : ", with no Work: ") << cheats[index].name;
        }
    }
    EXPECT_GE(cheats.size(), stride);
}

INSTANTIATE_TEST_SUITE_P(Shipped, MadeCheats, testing::ValuesIn(repairable_ids()));

}  // namespace
}  // namespace interleave::test
