find_package(GTest REQUIRED)
include(GoogleTest)

interleave_add_subfolders()
