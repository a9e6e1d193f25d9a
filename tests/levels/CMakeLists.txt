find_program(INTERLEAVE_SYSTEM_PYTHON python3 HINTS /usr/bin REQUIRED)
foreach(part campaign programs walkthroughs manual docs)
  add_test(NAME Levels.${part} COMMAND ${INTERLEAVE_SYSTEM_PYTHON} -B -m unittest ${part}_test
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(Levels.${part} PROPERTIES LABELS levels ENVIRONMENT INTERLEAVE=$<TARGET_FILE:interleave>)
endforeach()
