if(INTERLEAVE_SANITIZE)
  return()
endif()

find_program(INTERLEAVE_SYSTEM_PYTHON python3 HINTS /usr/bin REQUIRED)
foreach(part Levels.test_shipped Levels.test_cases Levels.test_workloads Levels.test_litmus Progress)
  add_test(NAME Released.${part} COMMAND ${INTERLEAVE_SYSTEM_PYTHON} -B -m unittest released_test.${part}
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(Released.${part} PROPERTIES LABELS released ENVIRONMENT INTERLEAVE=$<TARGET_FILE:interleave>
                                                   SKIP_REGULAR_EXPRESSION "OK \\(skipped")
endforeach()

# The library's examples as they were released, which the manual's may outgrow.
foreach(example tour river_crossing)
  add_executable(released_${example} library/${example}.cpp)
  target_link_libraries(released_${example} PRIVATE Interleave::interleave)
  interleave_configure_target(released_${example})
  add_test(NAME Released.Library.${example} COMMAND bash -o pipefail -c "\"$0\" | diff \"$1\" -"
           $<TARGET_FILE:released_${example}> ${CMAKE_CURRENT_SOURCE_DIR}/library/${example}.txt)
  set_tests_properties(Released.Library.${example} PROPERTIES LABELS released)
endforeach()
