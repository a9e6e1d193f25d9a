// Reading and writing traces as JSON.
#include "src/trace/trace_json.h"

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "src/language/load.h"

namespace interleave {
namespace {

const Machine& level() {
    static const Machine machine(load_program("t.level", "GLOBAL:\nint[] a = new int[2];\nT:\na[0] = 1;\n"));
    return machine;
}

std::string trace_error(const std::string& text) {
    try {
        const TraceFile file(level(), "t.json", text);
    } catch (const InputError& error) {
        return std::to_string(error.position().line) + ':' + std::to_string(error.position().column) + ' ' +
               error.cause();
    }
    return "no error";
}

TEST(TraceJson, EveryKindOfMoveComesBackAsItWasWritten) {
    const Trace trace{{{.thread = ThreadId{1}, .choice = {-3, 0}, .stale = 2},
                       {.kind = MoveKind::wake, .thread = ThreadId{2}},
                       {.kind = MoveKind::write_through, .variable = Element{0, 1}},
                       {.kind = MoveKind::hoist, .variable = Element{0, Element::whole}},
                       {.kind = MoveKind::swap, .position = 2}},
                      4};
    nlohmann::ordered_json document = {{"format", 1}, {"loop", 4}};
    for (const Move& move : trace.moves) document["trace"].push_back(move_json(level(), move));
    EXPECT_EQ(TraceFile(level(), "t.json", document.dump()).trace(), trace);
    EXPECT_EQ(TraceFile(level(), "t.json", document["trace"].dump()).trace(), Trace{trace.moves});
}

TEST(TraceJson, AFileAsPeopleSaveItReadsLikeACleanOne) {
    const TraceFile file(level(), "t.json",
                         "\xEF\xBB\xBF[\r\n\t{\"thread\": 1.0, \"move\": \"Step\", \"choice\": null}\r\n]\r\n\r\n");
    EXPECT_EQ(file.trace(), (Trace{{{.thread = ThreadId{1}}}}));
}

TEST(TraceJson, ALongTraceIsFoldedAndComesBackWhole) {
    const Machine machine(load_program("t.level", "GLOBAL:\nint x;\nT[3]:\nwhile (true) x = 1;\n"));
    Trace trace;
    trace.moves.insert(trace.moves.end(), 6'000, {.thread = ThreadId{2}});
    for (int move = 0; move < 9'001; ++move) trace.moves.push_back({.thread = ThreadId{move % 3 == 0 ? 0 : 1}});
    EXPECT_EQ(trace_json(machine, trace).size(), trace.moves.size());

    const nlohmann::ordered_json folded = trace_json(machine, trace, {.is_brief = true});
    EXPECT_LT(folded.size(), 500U);
    EXPECT_EQ(TraceFile(machine, "t.json", folded.dump()).trace(), trace);
}

TEST(TraceJson, NoFoldReachesIntoTheLoop) {
    const std::vector<int> moves(100, 7);
    EXPECT_THAT(folds_in(std::span(moves), {.first = 10, .loop = 60}),
                testing::ElementsAre(Fold{18, 1, 34}, Fold{68, 1, 24}));
}

TEST(TraceJson, ABadFoldIsRefusedAtItsPlace) {
    EXPECT_EQ(trace_error(R"([{"move": "step", "thread": 0, "repeat": 2, "period": 2}])"),
              "1:55 the `period` of move 0 may be at most the moves so far, 1");
    EXPECT_EQ(trace_error(R"([{"move": "step", "thread": 0, "repeat": 2000000000}])"),
              "1:42 this makes the trace too long: the limit is 20000000 moves");
}

TEST(TraceJson, ATraceMayBeLargerThanALevel) {
    EXPECT_EQ(trace_error("[]" + std::string(limits::file_bytes, ' ')), "no error");
}

TEST(TraceJson, ErrorsPointAtTheValue) {
    const std::vector<std::pair<std::string, std::string>> cases = {
        {"", "1:1 the file is empty"},
        {"[\n {\"move\": }]", "2:11 this is not JSON: unexpected '}'"},
        {"[{", "1:3 this is not JSON"},
        {"[1e999]", "1:6 this is not JSON: the number is too large"},
        {"7", "1:1 a trace is a list of moves"},
        {"{}", "1:1 this document has no `trace`"},
        {R"({"format": 2, "trace": []})", "1:12 this version reads only traces of format 1"},
        {R"({"trace": [], "loop": 1})", "1:23 `loop` may be at most the trace's length, 0"},
        {R"([{"thread":0,"move":"step"},3])", "1:29 move 1 must be an object"},
        {R"([{"move": "step"}])", "1:2 move 0 has no `thread`"},
        {R"([{"thread": 0, "move": "hop"}])", "1:24 the `move` of move 0 must be"},
        {R"([{"move": "step", "thread": -1}])", "1:29 the `thread` of move 0 must be from 0"},
        {R"([{"move": "step", "thread": 4294967296}])", "1:29 the `thread` of move 0 must be from 0"},
        {R"([{"move": "step", "thread": true}])", "1:29 the `thread` of move 0 must be a whole number"},
        {R"([{"move": "step", "thread": 0, "choice": [1,2.5]}])", "1:45 a choice of move 0 must be a whole"},
        {R"([{"move": "swap", "thread": 0}])", "1:2 move 0 has no `position`"},
        {R"([{"move": "step", "thread": 0, "stale": -1}])", "1:41 the `stale` of move 0 must be from 0"},
        {R"([{"move": "hoist", "thread": 0, "variable": "a[2]"}])",
         "1:45 move 0 (counting from 0) is illegal: the level has no"},
        {std::string(100'000, '['), "1:65 the file passes the limit of 64 levels"},
    };
    for (const auto& [text, error] : cases) EXPECT_THAT(trace_error(text), testing::StartsWith(error));
}

}  // namespace
}  // namespace interleave
