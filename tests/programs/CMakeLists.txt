interleave_test(programs FOLDERS . LINKS interleave_program interleave_io nlohmann_json::nlohmann_json
  SLOW FoldedStates.AreAsMany* Programs/BugCase.*)

add_executable(try_program tool/main.cpp tool/raw_story.cpp)
target_link_libraries(try_program PRIVATE interleave_program interleave_io)
set_target_properties(try_program PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
interleave_configure_target(try_program)
