add_test(NAME packages COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/packages_test.sh ${PROJECT_BINARY_DIR})
add_test(NAME benchmark COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/benchmark_test.sh $<TARGET_FILE:interleave>)
set_tests_properties(packages benchmark PROPERTIES LABELS tools)
