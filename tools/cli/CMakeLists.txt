add_subdirectory(framework)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(interleave ${sources})
set_target_properties(interleave PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
interleave_configure_target(interleave)
# The commands are glue, in the sense of interleave_library().
target_compile_options(interleave PRIVATE $<$<BOOL:${INTERLEAVE_SANITIZE}>:-O0>)
target_link_libraries(interleave PRIVATE interleave_generate interleave_linearize interleave_promela)
target_link_libraries(interleave PRIVATE interleave_cli interleave_solver interleave_trace)
target_link_libraries(interleave PRIVATE interleave_match interleave_terminal)
target_link_libraries(interleave PRIVATE interleave_distributed ${CMAKE_DL_LIBS})
target_compile_definitions(interleave PRIVATE INTERLEAVE_HAS_MPI=$<IF:$<BOOL:${INTERLEAVE_MPI}>,true,false>)
if(INTERLEAVE_MPI)
  add_dependencies(interleave interleave_mpi)
endif()
target_link_libraries(interleave PRIVATE interleave_server interleave_local interleave_page)
target_link_libraries(interleave PRIVATE interleave_check interleave_ctf_solver interleave_export interleave_repair
                                         interleave_mend interleave_statistics interleave_why)
