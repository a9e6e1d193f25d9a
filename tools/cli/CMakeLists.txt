add_subdirectory(framework)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(interleave ${sources})
set_target_properties(interleave PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
interleave_configure_target(interleave)
target_link_libraries(interleave PRIVATE interleave_promela)
target_link_libraries(interleave PRIVATE interleave_cli interleave_solver interleave_trace)
target_link_libraries(interleave PRIVATE interleave_match interleave_terminal)
target_link_libraries(interleave PRIVATE interleave_server interleave_local interleave_page)
target_link_libraries(interleave PRIVATE interleave_check interleave_ctf_solver interleave_export interleave_repair
                                         interleave_statistics)
