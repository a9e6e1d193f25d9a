find_program(INTERLEAVE_SYSTEM_PYTHON python3 HINTS /usr/bin REQUIRED)

foreach(part cases random tasks)
  add_test(NAME DotNet.${part} COMMAND ${INTERLEAVE_SYSTEM_PYTHON} -B -m unittest ${part}_test
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(DotNet.${part} PROPERTIES LABELS dotnet TIMEOUT 7200 ENVIRONMENT INTERLEAVE=$<TARGET_FILE:interleave>)
endforeach()
