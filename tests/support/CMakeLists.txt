interleave_library(test_support FOLDERS .)
set_source_files_properties(paths.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_DEFINITIONS
  "INTERLEAVE_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";INTERLEAVE_PROGRAM=\"$<TARGET_FILE:interleave>\"")

# Tests that run the program link this, so that it is built first. No test under TSan runs it.
add_library(interleave_test_program INTERFACE)
if(NOT INTERLEAVE_SANITIZE STREQUAL "thread")
  add_dependencies(interleave_test_program interleave)
endif()
