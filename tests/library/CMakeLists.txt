interleave_test(library FOLDERS . LINKS Interleave::interleave)

# The example is built here too, so that it gets our warnings and linters.
add_executable(river_crossing ${PROJECT_SOURCE_DIR}/docs/researchers/examples/river-crossing/river_crossing.cpp)
target_link_libraries(river_crossing PRIVATE Interleave::interleave)
interleave_configure_target(river_crossing)

if(NOT INTERLEAVE_SANITIZE)
  add_test(NAME Library.AnOutsideProjectBuildsAgainstTheInstalledPackage
           COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/outside_project.sh ${CMAKE_COMMAND} ${PROJECT_BINARY_DIR} ${CMAKE_CXX_COMPILER})
  set_tests_properties(Library.AnOutsideProjectBuildsAgainstTheInstalledPackage PROPERTIES LABELS library)
endif()
