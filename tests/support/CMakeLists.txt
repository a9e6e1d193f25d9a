interleave_library(test_support FOLDERS .)
target_compile_definitions(interleave_test_support PRIVATE INTERLEAVE_PROGRAM="$<TARGET_FILE:interleave>")

# Tests that run the program link this instead, so that it is built first.
add_library(interleave_test_program INTERFACE)
target_link_libraries(interleave_test_program INTERFACE interleave_test_support)
add_dependencies(interleave_test_program interleave)
