// Help, wrong command lines, the manual page and completion.
#include <sstream>

#include "tests/cli/fixtures.h"

namespace interleave::test {
namespace {

Words lines_of(const std::string& text) {
    Words lines;
    std::istringstream stream(text);
    for (std::string line; std::getline(stream, line);) lines.push_back(line);
    return lines;
}

// What bash offers for the last word.
Words bash_completions(const std::string& words, const TempFolder& folder) {
    const std::string script =
        R"(source <("$0" completion bash); COMP_WORDS=("$0" )" + words +
        R"(); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _interleave; printf '%s\n' "${COMPREPLY[@]}")";
    return lines_of(run_program({"bash", "-c", script, interleave_path()}, {.folder = folder.path()}).out);
}

TEST(Usage, EveryCommandHasHelpAndASectionInTheManualPage) {
    const std::string overview = run_interleave({"--help"}).out;
    const std::string page = run_interleave({"man"}).out;
    const Words commands = lines_of(run_interleave({"completion", "next", "--", ""}).out);
    ASSERT_THAT(commands, testing::IsSupersetOf({"solve", "replay", "hint"}));
    EXPECT_THAT(overview, HasSubstr("Commands:\n  play "));
    for (const std::string& command : commands) {
        const RunResult help = run_interleave({command, "--help"});
        EXPECT_EQ(help.exit_code, 0);
        EXPECT_THAT(help.out, HasSubstr("Usage: interleave "));
        EXPECT_EQ(run_interleave({"help", command}).out, help.out);
        EXPECT_THAT(overview, HasSubstr("\n  " + command + ' '));
        EXPECT_THAT(page, HasSubstr(".SS \\&" + command));
    }
    EXPECT_EQ(run_program({"groff", "-man", "-ww", "-Tutf8", "-z"}, {.input = page}).err, "");
}

TEST(Usage, Version) {
    EXPECT_THAT(run_interleave({"--version"}).out, testing::MatchesRegex("interleave [0-9]+\\.[0-9]+\\.[0-9]+\n"));
}

TEST(Usage, AWrongCommandLineSaysWhatToWrite) {
    const std::vector<std::pair<Words, std::string>> cases = {
        {{}, "Usage: interleave COMMAND"},
        {{"slove"}, "did you mean `solve`?"},
        {{"mine.level"}, "did you mean `solve mine.level`?"},
        {{"--json", "solve"}, "name a command before `--json`"},
        {{"solve"}, "LEVEL is missing"},
        {{"solve", "3-deadlock"}, "did you mean `3-deadlocks`?"},
        {{"solve", "no/such.level"}, "can't read `no/such.level`: No such file"},
        {{"solve", "."}, "Is a directory"},
    };
    for (const auto& [words, message] : cases) expect_refusal(run_interleave(words), message);
}

TEST(Usage, ABadOptionIsNamed) {
    const std::vector<std::pair<Words, std::string>> cases = {
        {{"extra"}, "`extra` is one argument too many"},
        {{"--thread", "2"}, "did you mean `--threads`?"},
        {{"--threads"}, "--threads"},
        {{"--threads", "0"}, "--threads takes a whole number from 1 to 1024, not `0`"},
        {{"--max-states", "-5"}, "--max-states takes a whole number"},
        {{"--max-memory", "2X"}, "--max-memory takes a size"},
        {{"--timeout", "nan"}, "--timeout takes a number of seconds"},
        {{"--strategy", "best"}, "--strategy takes one of bfs, dfs"},
        {{"--goal", "failure", "--goal", "deadlock"}, "--goal is given more than once"},
        {{"--goal", "dedlock"}, "deadlock"},
        {{"-D", "N"}, "-D takes NAME=VALUE"},
        {{"-D", "N=1", "-D", "N=2"}, "more than once"},
        {{"-D", "LEEST=1"}, "LEAST"},
    };
    for (auto [words, message] : cases) {
        words.insert(words.begin(), "solve");
        expect_refusal(run_on(lost_update, words), message);
    }
}

TEST(Usage, SizesAreReadAsPeopleWriteThem) {
    for (const char* size : {"536870912", "512M", "512m", "0.5G", "512MiB", "524288KB"}) {
        EXPECT_EQ(run_on(lost_update, {"solve", "--max-memory", size}).exit_code, 0) << size;
    }
}

TEST(Usage, AListedLevelCanBePrintedAndSolved) {
    EXPECT_THAT(run_interleave({"levels"}).out, testing::ContainsRegex("\n3-deadlocks .*\n3-deadlocks.fixed "));
    EXPECT_EQ(json_on(run_interleave({"levels", "3-deadlocks"}).out, {"solve"}, 0)["win"], "deadlock");
}

TEST(Usage, DepthFirstSaysThatItMinimizesNothing) {
    EXPECT_THAT(run_interleave({"solve", "3-deadlocks", "--strategy", "dfs", "--minimize", "switches"}).err,
                HasSubstr("--minimize has no effect"));
}

TEST(Completion, BashOffersCommandsOptionsValuesIdsAndFiles) {
    using testing::ElementsAre;
    const TempFolder folder;
    folder.write("my own.level", "");
    EXPECT_THAT(bash_completions("sol", folder), ElementsAre("solve"));
    EXPECT_THAT(bash_completions("solve --stra", folder), ElementsAre("--strategy"));
    EXPECT_THAT(bash_completions("solve --strategy ''", folder), ElementsAre("bfs", "dfs", "hunt", "symbolic"));
    EXPECT_THAT(bash_completions("solve --reduce = n", folder), ElementsAre("none"));
    EXPECT_THAT(bash_completions("solve --threads 2 1-adv", folder), ElementsAre("1-advancing"));
    EXPECT_THAT(bash_completions("replay 1-advancing my", folder), ElementsAre("my own.level"));
}

TEST(Completion, ZshCompletesAtARealPrompt) {
    const TempFolder folder;
    folder.write("_interleave", run_interleave({"completion", "zsh"}).out);
    const std::string script = R"(
        zmodload zsh/zpty
        zpty shell zsh -f
        zpty -w shell "fpath=($PWD \$fpath); path=(${0:h} \$path); autoload compinit; compinit -u -D"
        zpty -w shell $'interleave sol\t1-adv\t--strategy=d\t\C-aecho got-$((1+1)) \C-e; exit'
        zpty -r shell)";
    const RunResult result = run_program({"zsh", "-fc", script, interleave_path()},
                                         {.folder = folder.path(), .environment = {"TERM=vt100"}});
    EXPECT_THAT(result.out, HasSubstr("got-2 interleave solve 1-advancing --strategy=dfs"));
}

}  // namespace
}  // namespace interleave::test
