# The system's Python comes first, since that is the one that Debian's networkx is installed for.
find_program(INTERLEAVE_SYSTEM_PYTHON python3 HINTS /usr/bin REQUIRED)

foreach(part formats views command equivalence)
  add_test(NAME Graph.${part} COMMAND ${INTERLEAVE_SYSTEM_PYTHON} -B -m unittest ${part}_test
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(Graph.${part} PROPERTIES LABELS graph ENVIRONMENT INTERLEAVE=$<TARGET_FILE:interleave>)
endforeach()
