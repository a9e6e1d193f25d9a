find_package(GTest REQUIRED)
include(GoogleTest)
interleave_precompile(test_headers <gmock/gmock.h>)

interleave_add_subfolders()
