#include <gmock/gmock.h>

#include <algorithm>
#include <cctype>
#include <map>
#include <set>

#include "solver/generate/class_list.h"
#include "solver/generate/writer.h"
#include "solver/plan/solve.h"
#include "src/language/load.h"
#include "tests/cli/fixtures.h"
#include "tests/random/tier.h"

namespace interleave::generate {
namespace {

std::string code_of(const std::string& level) {
    return level.substr(level.find("\nGLOBAL:"));
}

// The code without its comments and spaces, with every number 0, and with a number for each name that it declares.
std::string shape_of(const std::string& level) {
    const std::set<std::string> keywords{
        "const", "volatile", "int", "bool", "object", "void", "new",    "lock",    "if",        "while",
        "do",    "for",      "ref", "out",  "return", "me",   "GLOBAL", "FINALLY", "INVARIANT", "critical_section"};
    const auto is_in_word = [](unsigned char sign) { return std::isalnum(sign) != 0 || sign == '_'; };
    const std::string code = code_of(level);
    std::map<std::string, std::size_t> names;
    std::string shape;
    for (std::size_t at = 0; at < code.size();) {
        if (code.compare(at, 2, "//") == 0) at = code.find('\n', at);
        const std::size_t begin = at;
        while (is_in_word(code[at])) ++at;
        const std::string word = code.substr(begin, at - begin);
        if (word.empty()) {
            if (code[at] != ' ' && code[at] != '\n') shape += code[at];
            ++at;
        } else if (std::isdigit(word[0]) != 0 || word == "true" || word == "false") {
            shape += '0';
        } else {
            const bool is_of_library = std::isupper(word[0]) != 0 && std::islower(word[1]) != 0;
            const bool is_kept = is_of_library || keywords.contains(word);
            shape += is_kept ? word : '$' + std::to_string(names.try_emplace(word, names.size()).first->second);
        }
    }
    return shape;
}

TEST(Generate, TheShapeOfALevelLeavesOutNamesAndConstants) {
    const std::string shape = shape_of("\nGLOBAL:\nint a = 1;\nCOOK:\na++; // one\n");
    EXPECT_EQ(shape_of("\nGLOBAL:\nint eggs = 22;\nCLERK:\neggs++;\n"), shape);
    EXPECT_NE(shape_of("\nGLOBAL:\nint a = 1;\nCOOK:\na--;\n"), shape);
}

TEST(Generate, PuzzlesPassAStrictCheckAndDiffer) {
    const unsigned count = random_levels::by_tier(random_levels::is_sanitized ? 5 : 25, 1000);
    const test::TempFolder folder;
    std::set<std::string> shapes;
    unsigned safe = 0;
    for (unsigned seed = 0; seed < count; ++seed) {
        const Order order{std::to_string(seed), static_cast<int>(seed % hardest) + 1};
        const Puzzle puzzle = puzzle_for(order);
        SCOPED_TRACE(puzzle.level);
        const Program program = load_program("puzzle.level", puzzle.level);
        EXPECT_LE(program.threads.size(), 5U);
        EXPECT_LE(program.headers.par.value_or(0), 25);
        EXPECT_EQ(program.headers.expect == Expectation::safe, is_safe(order));
        EXPECT_EQ(program.headers.par.has_value(), !is_safe(order));
        EXPECT_EQ(program.headers.hints.size(), 3U);
        EXPECT_NE(program.headers.lesson, "");
        EXPECT_EQ(code_of(puzzle.level) == code_of(puzzle.repair), is_safe(order));
        if (!is_safe(order)) {
            const Machine without_deadlock(load_program(
                "puzzle.level", puzzle.level, {.goal = "failure,exception,unsafe-call,invariant,critical-section"}));
            EXPECT_EQ(!solve(without_deadlock, {.search = {.workers = 1}}).win,
                      program.headers.objective.find("standstill") != std::string::npos);
        }
        folder.write(order.seed + ".level", puzzle.level);
        shapes.insert(shape_of(puzzle.level));
        safe += is_safe(order) ? 1 : 0;
    }
    const test::RunResult check = test::run_interleave({"check", "--strict", folder.path()});
    EXPECT_EQ(check.exit_code, 0) << check.out << check.err;
    EXPECT_GE(shapes.size(), count / 2);
    RecordProperty("shapes", static_cast<int>(shapes.size()));
    RecordProperty("safe", static_cast<int>(safe));
}

TEST(Generate, AboutOneInSixIsSafe) {
    int safe = 0;
    for (int seed = 0; seed < 6000; ++seed) safe += is_safe({std::to_string(seed)}) ? 1 : 0;
    EXPECT_NEAR(safe, 1000, 100);
}

// So a slip in a text of the parts shows here, and not in a player's puzzle.
TEST(Generate, EveryMistakeIsDrawnAndReadsAsALevel) {
    std::map<std::string, int> draws;
    Dice dice("mistakes");
    const std::vector<std::string> all_topics = topics();
    for (std::size_t draw = 0; draw < 20'000; ++draw) {
        const int difficulty = static_cast<int>(dice.below(hardest)) + 1;
        const std::optional<Recipe> recipe = draw_recipe(dice, difficulty, all_topics[draw % all_topics.size()]);
        if (!recipe || ++draws[recipe->mistake_name()] > static_cast<int>(random_levels::by_tier(3, 100))) continue;
        const std::string flawed = level_text(*recipe, Version::flawed);
        const std::string sound = level_text(*recipe, Version::sound);
        SCOPED_TRACE(flawed);
        const Headers one = load_program("flawed.level", flawed).headers;
        const Headers other = load_program("sound.level", sound).headers;
        EXPECT_EQ((flawed + sound).find_first_of("$@~"), std::string::npos);
        EXPECT_NE(code_of(flawed), code_of(sound));
        // Nothing that the game shows before the last hint tells them apart.
        ASSERT_EQ(one.hints.size(), 3U);
        EXPECT_EQ(std::tie(one.title, one.objective, one.hints[0], one.hints[1], one.rules.memory),
                  std::tie(other.title, other.objective, other.hints.at(0), other.hints.at(1), other.rules.memory));
        for (const std::string& text : {one.hints[0], one.hints[1], one.hints[2], one.lesson})
            EXPECT_GT(text.size(), 20U);
        EXPECT_GT(other.lesson.size(), 60U);
    }
    std::size_t mistakes = 0;
    for (const Part& part : all_parts()) mistakes += part.mistakes.size();
    EXPECT_EQ(draws.size(), mistakes);
}

TEST(Generate, EachTopicHasPuzzlesOfEachDifficulty) {
    int turn = 0;
    for (const std::string& topic : topics()) {
        for (int difficulty = 1; difficulty <= hardest; ++difficulty) {
            if (turn++ % random_levels::by_tier(random_levels::is_sanitized ? 12 : 3, 1) != 0) continue;
            EXPECT_EQ(puzzle_for({"topic", difficulty, topic}).topic, topic);
        }
    }
}

// Links and saved results name puzzles by their seeds, so a change here takes their meaning away.
TEST(Generate, ASeedKeepsItsPuzzle) {
    const auto fingerprint = [](const Order& order) { return Dice(code_of(puzzle_for(order).level)).below(1'000'000); };
    EXPECT_THAT((std::vector{fingerprint({"5", 1}), fingerprint({"2", 3}), fingerprint({"4", 5})}),
                testing::ElementsAre(649050U, 176526U, 317117U));
}

TEST(Generate, TheCommandWritesALevelAndARepairThatIsAccepted) {
    const test::TempFolder folder;
    std::set<bool> kinds;
    for (int number = 0; kinds.size() < 2; ++number) {
        const std::string seed = std::to_string(number);
        if (!kinds.insert(is_safe({seed, 2})).second) continue;
        test::Words words{"generate", "--seed", seed, "--difficulty", "2"};
        const std::string printed = test::run_interleave(words).out;
        words.insert(words.end(), {"-o", "mine.level"});
        EXPECT_EQ(test::run_interleave(words, {.folder = folder.path()}).exit_code, 0);
        EXPECT_EQ(folder.read("mine.level"), printed);
        EXPECT_EQ(
            test::run_interleave({"repair", "mine.level", "mine.fixed.level"}, {.folder = folder.path()}).exit_code, 0);
    }
}

TEST(Generate, TheCommandRefusesBadOptions) {
    test::expect_refusal(test::run_interleave({"generate"}), "--seed");
    const test::TempFolder folder;
    folder.write("own.fixed.level", "mine");
    for (const auto& [file, cause] : {std::pair{"own.level", "would replace"}, {"own.cs", "can't end in .cs"}})
        test::expect_refusal(test::run_interleave({"generate", "--seed", "a", "-o", file}, {.folder = folder.path()}),
                             cause);
    EXPECT_EQ(folder.read("own.fixed.level"), "mine");
    test::expect_refusal(test::run_interleave({"generate", "--seed", "a", "--difficulty", "6"}), "--difficulty");
    test::expect_refusal(test::run_interleave({"generate", "--seed", "a", "--topic", "cats"}), "barriers");
    test::expect_refusal(test::run_interleave({"generate", "--names", "-"}), "needs -o");
    test::expect_refusal(test::run_interleave({"generate", "--names", "-", "-o", "out"}, {.input = "Ada\nBob\nada\n"}),
                         ":3:1: error: line 1 has this name too");
    test::expect_refusal(test::run_interleave({"generate", "--names", "-", "-o", "out"}, {.input = "\n"}), "no names");
}

TEST(Generate, AListOfNamesIsReadAsPeopleSaveIt) {
    const auto stems_in = [](const std::string& bytes) {
        std::vector<std::string> stems;
        for (const Pupil& pupil : read_class_list(Source("class.csv", bytes))) stems.push_back(pupil.stem);
        return stems;
    };
    const auto are_the_class = testing::ElementsAre("ada-king", "zoë-o-neil");
    EXPECT_THAT(stems_in("Ada King\nZoë O'Neil\n"), are_the_class);
    EXPECT_THAT(stems_in("\xEF\xBB\xBFName\r\n\r\n  ADA\tKING \r\nZoë O’Neil"), are_the_class);
    EXPECT_THAT(stems_in("First name;Last name;\n\"Ada\";\"King\";\n;;\nZoë;O'Neil;\n"), are_the_class);
    EXPECT_THAT(stems_in("../../etc/x\n"), testing::ElementsAre("etc-x"));
}

TEST(Generate, EachNameGetsADifferentLevelThatItsSeedGivesAgain) {
    const test::TempFolder folder;
    const test::RunResult result =
        test::run_interleave({"generate", "--names", "-", "--seed", "week 1", "--difficulty", "1", "--topic",
                              "deadlocks", "-o", folder.path("out"), "--json"},
                             {.input = "A\nB\nC\nD\nE\nF\nG\nH\nI\nJ\nK\nL\n"});
    const nlohmann::json levels = nlohmann::json::parse(result.out).at("levels");
    std::set<std::string> codes;
    for (const nlohmann::json& level : levels) {
        const std::string path = level.at("path");
        const std::string text = folder.read(path.substr(folder.path().size() + 1));
        EXPECT_EQ(text, puzzle_for({level.at("seed"), 1, "deadlocks"}).level);
        codes.insert(code_of(text));
    }
    EXPECT_EQ(codes.size(), 12U);
    EXPECT_EQ(folder.files().size(), 24U);
}

}  // namespace
}  // namespace interleave::generate
