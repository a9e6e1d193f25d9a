// The page's types are generated, and checked in.
#include <gtest/gtest.h>

#include "game/api/typescript.h"
#include "src/io/files.h"
#include "tests/support/paths.h"

namespace interleave::api {
namespace {

TEST(PageTypes, AreThoseOfTheStructs) {
    EXPECT_EQ(read_file(test::project_path("game/web/src/protocol.generated.ts"), 1 << 20), typescript_types())
        << "Build the target page_types to renew them.";
}

}  // namespace
}  // namespace interleave::api
