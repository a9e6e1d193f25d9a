find_package(GTest REQUIRED)
include(GoogleTest)
interleave_precompile(test_headers HEADERS <gmock/gmock.h> LINKS GTest::gmock)

interleave_add_subfolders()
