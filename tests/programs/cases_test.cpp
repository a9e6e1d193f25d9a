// Every program in tests/cases/programs gets its answer, with default options.
#include <gmock/gmock.h>

#include <algorithm>
#include <cctype>
#include <filesystem>
#include <nlohmann/json.hpp>

#include "src/io/files.h"
#include "tests/programs/subjects.h"
#include "tests/support/paths.h"

namespace interleave::program {
namespace {

using Lines = std::vector<std::string>;

std::string case_text(const std::string& path) {
    return read_file(test::project_path("tests/cases/programs/" + path), std::size_t{1} << 20);
}

Subject case_subject(const std::string& folder, const std::string& name) {
    return subject_from(case_text(folder + "/" + name + ".cs"), name + ".cs");
}

std::vector<std::string> cases_in(const std::string& folder) {
    std::vector<std::string> names;
    for (const auto& entry :
         std::filesystem::directory_iterator(test::project_path("tests/cases/programs/" + folder))) {
        if (entry.path().extension() == ".cs") names.push_back(entry.path().stem().string());
    }
    std::ranges::sort(names);
    return names;
}

std::string case_name(const testing::TestParamInfo<std::string>& info) {
    std::string name = info.param;
    std::ranges::replace_if(name, [](unsigned char each) { return std::isalnum(each) == 0; }, '_');
    return name;
}

using BugCase = testing::TestWithParam<std::string>;
using RacyCase = testing::TestWithParam<std::string>;
using OutputCase = testing::TestWithParam<std::string>;

TEST_P(BugCase, IsFoundOrProvedFixed) {
    const Subject subject = case_subject("bugs", GetParam());
    const Solution solution = solve(subject, bounded());
    if (GetParam().ends_with(".fixed")) {
        EXPECT_EQ(name_of(solution.verdict), "safe");
        return;
    }
    ASSERT_TRUE(solution.win) << name_of(solution.verdict);
    const auto kinds = nlohmann::json::parse(case_text("bugs/wins.json")).at(GetParam()).get<Lines>();
    EXPECT_THAT(kinds, testing::Contains(std::string(name_of(*solution.win))));
    expect_replays(subject, solution);
    if (solution.win == WinKind::stuck) return;
    // Also under the program's own memory, when the bug was found under `sequential`.
    const auto replayed = replay(runtime::Machine(subject.image, subject.settings), solution.trace);
    ASSERT_TRUE(std::holds_alternative<Replay>(replayed));
    EXPECT_EQ(std::get<Replay>(replayed).win, solution.win);
}

TEST_P(RacyCase, HasWhatDotNetShowsAndNothingImpossible) {
    const Outcomes outcomes = outcomes_of(case_subject("racy", GetParam()), bounded());
    EXPECT_FALSE(outcomes.reason);
    std::vector<Lines> outputs;
    for (const RunOutcome& outcome : outcomes.all) outputs.push_back(outcome.output);
    const nlohmann::json answer = nlohmann::json::parse(case_text("racy/" + GetParam() + ".json"));
    ASSERT_FALSE(answer.at("seen").empty());
    for (const Lines& seen : answer.at("seen").get<std::vector<Lines>>()) EXPECT_THAT(outputs, testing::Contains(seen));
    for (const Lines& never : answer.value("never", std::vector<Lines>()))
        EXPECT_THAT(outputs, testing::Not(testing::Contains(never)));
}

TEST_P(OutputCase, PrintsWhatDotNetDoes) {
    const Outcomes outcomes = outcomes_of(case_subject("output", GetParam()), bounded());
    EXPECT_FALSE(outcomes.reason);
    ASSERT_EQ(outcomes.all.size(), 1U);
    EXPECT_FALSE(outcomes.all.front().ending);
    EXPECT_EQ(text_of(outcomes.all.front()), case_text("output/" + GetParam() + ".out"));
}

INSTANTIATE_TEST_SUITE_P(Programs, BugCase, testing::ValuesIn(cases_in("bugs")), case_name);
INSTANTIATE_TEST_SUITE_P(Programs, RacyCase, testing::ValuesIn(cases_in("racy")), case_name);
INSTANTIATE_TEST_SUITE_P(Programs, OutputCase, testing::ValuesIn(cases_in("output")), case_name);

}  // namespace
}  // namespace interleave::program
