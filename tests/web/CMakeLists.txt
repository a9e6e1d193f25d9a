if(INTERLEAVE_WEB)
  add_test(NAME browser COMMAND ${NODE} ${CMAKE_CURRENT_SOURCE_DIR}/run.mjs)
  set_tests_properties(browser PROPERTIES LABELS web TIMEOUT 3600 COST 900 ENVIRONMENT INTERLEAVE=$<TARGET_FILE:interleave>)
  add_test(NAME other-browsers COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/other-browsers/run.sh)
  set_tests_properties(other-browsers PROPERTIES LABELS web TIMEOUT 3600 SKIP_RETURN_CODE 77
    ENVIRONMENT INTERLEAVE=$<TARGET_FILE:interleave>)
endif()
