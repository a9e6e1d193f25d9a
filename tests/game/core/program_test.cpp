// The request that checks a C# program.
#include "tests/game/core/player.h"

namespace interleave::game {
namespace {

Json answer_on_program(const std::string& text) {
    const Json file = {{"name", "A.cs"}, {"text", text}};
    return Player().ask("program", {{"files", Json::array({file})}});
}

TEST(ProgramRequest, TellsABugAProofOrErrors) {
    const Json bug = answer_on_program("new SemaphoreSlim(0).Wait();");
    EXPECT_EQ(bug["win"], "deadlock");
    EXPECT_THAT(str(bug["text"]), testing::HasSubstr("Main waits for a permit"));
    EXPECT_EQ(answer_on_program("Console.WriteLine(1);")["verdict"], "safe");

    const Json errors = answer_on_program("one();\ntwo();\n")["errors"];
    ASSERT_EQ(errors.size(), 2U);
    EXPECT_EQ(errors[1]["file"], "A.cs");
    EXPECT_EQ(errors[1]["line"], 2);
    EXPECT_TRUE(Player().send({{"type", "program"}, {"files", Json::array()}}).contains("error"));
}

}  // namespace
}  // namespace interleave::game
