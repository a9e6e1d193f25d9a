// The `export` command, and what it refuses.
#include <gmock/gmock.h>

#include "tests/support/process.h"

namespace interleave::test {
namespace {

using testing::HasSubstr;

RunResult exported(const std::string& level, std::vector<std::string> options = {}) {
    options.insert(options.begin(), {"export", "-", "--format", "promela"});
    return run_interleave(options, {.input = level});
}

TEST(Export, KeepsNamesAndLineNumbers) {
    const RunResult result = exported("GLOBAL:\nconst int N = 1;\nint counter;\nWORKER[N]:\ncounter++;", {"-D", "N=2"});
    EXPECT_EQ(result.exit_code, 0);
    EXPECT_THAT(result.out, HasSubstr("    /* line 5: counter++; */\n    t1 = counter_;\n    counter_ = t1 + 1;\n"));
    EXPECT_THAT(result.out, HasSubstr("run WORKER_(); run WORKER_()"));
}

TEST(Export, RefusesByNameWhatPromelaCannotExpress) {
    for (const auto& [level, cause] : std::vector<std::pair<std::string, std::string>>{
             {"Memory: tso\nA:\n;", ":1:1: error: `Memory: tso`"},
             {"Allow: reorder\nA:\n;", "`Allow: reorder`"},
             {"Goal: deadlock, stuck\nA:\n;", "`Goal: stuck`"},
             {"GLOBAL:\nlong n;\nA:\n;", ":2:6: error: `long`"},
             {"A:\nint n = 1;\nn = (int)(n * 0.5);", "`double`"},
             {"A[255]:\n;", "254 threads"},
             {"GLOBAL:\nint x;\nA:\nawait (x++ > 0);", "side effects"},
             {"GLOBAL:\nobject a, b;\nA:\natomic { lock (a) lock (b) ; }", "waits after it has used shared memory"},
             {"GLOBAL:\nobject[] a = new object[2];\nA:\nlock (a[Random.Next(0, 2)]) ;", "`Random.Next`"},
         }) {
        const RunResult result = exported(level);
        EXPECT_EQ(result.exit_code, 2) << level;
        EXPECT_EQ(result.out, "");
        EXPECT_THAT(result.err, testing::AllOf(HasSubstr(cause), HasSubstr("can't be exported to Promela")));
    }
}

}  // namespace
}  // namespace interleave::test
