// Boards, puzzles and traces as users write them, well and badly.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "src/ctf/puzzle.h"
#include "src/ctf/trace_file.h"
#include "tests/ctf/boards.h"

namespace interleave::ctf {
namespace {

using testing::HasSubstr;

constexpr std::string_view clean_board = "5 3 1\n0 1\n4 1\n1 0\n3 2\n";

struct BadFile {
    std::string text;
    std::string place;
    std::string cause;
};

template <class Read>
void expect_refused(const std::vector<BadFile>& files, Read read) {
    for (const BadFile& file : files) {
        try {
            read(file.text);
            ADD_FAILURE() << "accepted: " << file.text;
        } catch (const InputError& error) {
            EXPECT_THAT(error.what(), HasSubstr(":" + file.place + ": ")) << file.text;
            EXPECT_THAT(error.cause(), HasSubstr(file.cause));
        }
    }
}

Puzzle puzzle_from(const std::string& text) {
    return read_puzzle(Source("a.puzzle", text));
}

TEST(CtfBoard, IsRead) {
    const Board expected{5, 3, {{0, 1}, {4, 1}}, {{{1, 0}}, {{3, 2}}}};
    EXPECT_EQ(board_from(clean_board), expected);
}

TEST(CtfBoard, ReadsAlikeHoweverASpreadsheetSavesIt) {
    for (const std::string_view text : {
             "\xEF\xBB\xBF"
             "5,3,1\r\n0,1,\r\n4,1,\r\n1,0,\r\n3,2,\r\n,,\r\n",
             "sep=;\n5;3;1\n0;1;\n4;1;\n1;0;\n3;2;",
             "5\t3\t1\r0\t1\r4\t1\r\r1\t0\r3\t2",
             "\"5\",\"3\",\"1\"\n\"0\",\"1\",\"\"\n4.0,1.00\n1,\xC2\xA0"
             "0\n3, 2\n",
         }) {
        EXPECT_EQ(board_from(text), board_from(clean_board)) << text;
    }
}

TEST(CtfBoard, ErrorsNameThePlaceAndTheCause) {
    expect_refused(
        {
            {"", "1:1", "the file ends before the width"},
            {"5 3 1\n0 1\n4 1\n1 0\n3", "5:2", "ends before the y of blue player 0; a board with 1 a side has 11"},
            {"5 3 1\n0 1\n4 1\n1 0\n3 2 7", "5:5", "too many numbers"},
            {"5 3 1\n0 1\n4 1\n5 0\n3 2", "4:1", "red player 0 is off the board"},
            {"5 3 1\n0 -1\n4 1\n1 0\n3 2", "2:3", "the red flag is off the board"},
            {"5 3 1\n0 1\n4 1\n1 0\n1 0", "5:1", "blue player 0 is on the same square as red player 0"},
            {"5 3 1\n0 1\n4 1\n4 1\n3 2", "4:1", "same square as the blue flag"},
            {"width,height\n5,3", "1:1", "expected a whole number for the width"},
            {"5 3.5 1", "1:3", "expected a whole number for the height"},
            {"501 3 1", "1:1", "from 1 to 500"},
            {"5 99999999999999999999 1", "1:3", "from 1 to 500"},
            {"5 3 0", "1:5", "from 1 to 100"},
            {"50 50 101", "1:7", "from 1 to 100"},
            {"5 3 7", "1:5", "don't fit"},
        },
        board_from);
}

TEST(CtfPuzzle, IsRead) {
    const Puzzle puzzle = puzzle_from(
        "title : A: B\r\nGOAL: Blue\r\nRed: rr\r\nQuantum: 2\r\nPar: 4\r\nHint: one\r\n\ttwo\r\n"
        "Hint: three\r\n\r\nBoard:\r\n" +
        std::string(clean_board));
    EXPECT_EQ(puzzle.title, "A: B");
    EXPECT_EQ(puzzle.goal, Outcome::blue);
    EXPECT_EQ(puzzle.settings, (Settings{{Strategy::round_robin, Strategy::sequential}, 2}));
    EXPECT_EQ(puzzle.par, 4);
    EXPECT_THAT(puzzle.hints, testing::ElementsAre("one two", "three"));
    EXPECT_EQ(puzzle.board, board_from(clean_board));
}

TEST(CtfPuzzle, ErrorsNameThePlaceAndTheCause) {
    expect_refused(
        {
            {"Goal: green\nBOARD:\n", "1:1", "choose red, blue or draw"},
            {"Goal: red\nQuantum: 0\nBOARD:\n", "2:1", "the quantum must be a whole number from 1 to 1000"},
            {"Goal: red\nGoal: blue\nBOARD:\n", "2:1", "given twice"},
            {"Goal: red\nColour: blue\nBOARD:\n", "2:1", "unknown header"},
            {"Title: x\nBOARD:\n", "2:1", "needs a 'Goal:'"},
            {"Goal: red\n5 3 1\n", "2:1", "'BOARD:' before the numbers"},
            {"Goal: red\nBOARD:\n5 3 1\n9 9", "4:1", "off the board"},
        },
        puzzle_from);
}

TEST(CtfTrace, ErrorsNameTheTryAndTheReason) {
    const Rules rules(board_from(clean_board), {});
    const std::string first = R"([{"team": "red", "player": 0, "from": [1, 0], "to": [1, 1]},)"
                              "\n";
    expect_refused(
        {
            {first + R"({"team": "red", "player": 0, "from": [1, 1], "to": [2, 1]}])", "2:1",
             "try 1 is illegal: it is blue's turn"},
            {first + R"({"team": "blue", "player": 1, "from": [3, 2], "to": [3, 1]}])", "2:1", "no player blue 1"},
            {first + R"({"team": "blue", "player": 0, "from": [3, 2], "to": [2, 2]}])", "2:1", "moves to (3, 1)"},
            {first + R"({"team": "blue", "player": 0, "from": [3, 2], "to": [3, 2]}])", "2:1", "moves to (3, 1)"},
            {first + R"({"team": "blue", "player": 0, "from": [3, 0], "to": [3, 1]}])", "2:1", "stands on (3, 2)"},
            {first + R"({"team": "blue", "player": 0, "from": [3, 65538], "to": [3, 1]}])", "2:1", "must be a square"},
            {first + "7]", "2:1", "it has no \"team\""},
            {R"({"format": 2, "trace": []})", "1:12", "only format 1"},
            {R"({"outcomes": {"red": {"trace": []}, "draw": {"trace": []}}})", "1:14", "pick one with --outcome"},
            {"{}", "1:1", "expected a list of tries"},
        },
        [&](const std::string& text) { return replay(rules, JsonFile("trace.json", text)); });
}

}  // namespace
}  // namespace interleave::ctf
