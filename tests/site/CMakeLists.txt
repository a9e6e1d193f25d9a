if(INTERLEAVE_WEB)
  add_test(NAME site COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/run.sh ${PROJECT_BINARY_DIR})
  # The cost makes it start first, since it is the longest.
  set_tests_properties(site PROPERTIES LABELS site TIMEOUT 3600 SKIP_RETURN_CODE 77 COST 1000)
endif()
