interleave_library(random_levels FOLDERS . LINKS interleave_machine)

add_executable(random_level tool/main.cpp)
target_link_libraries(random_level PRIVATE interleave_random_levels)
set_target_properties(random_level PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
interleave_configure_target(random_level)
