find_package(Python3 REQUIRED COMPONENTS Interpreter)
add_test(NAME terminal COMMAND ${Python3_EXECUTABLE} -m unittest discover -s ${CMAKE_CURRENT_SOURCE_DIR})
set_tests_properties(terminal PROPERTIES LABELS terminal TIMEOUT 1800 ENVIRONMENT INTERLEAVE=$<TARGET_FILE:interleave>)
