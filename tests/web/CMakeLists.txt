if(INTERLEAVE_WEB)
  add_test(NAME browser COMMAND ${NODE} ${CMAKE_CURRENT_SOURCE_DIR}/run.mjs)
  set_tests_properties(browser PROPERTIES LABELS web TIMEOUT 3600 ENVIRONMENT INTERLEAVE=$<TARGET_FILE:interleave>)
endif()
