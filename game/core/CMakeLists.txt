interleave_library(game FOLDERS . ctf model views
  LINKS interleave_api interleave_analysis interleave_check interleave_ctf_solver interleave_repair interleave_io interleave_shipped)

# dtl is only headers. Its folder is linked alone, so that Emscripten sees no other header of the system.
find_path(DTL_FOLDER dtl.hpp PATHS /usr/include /usr/local/include PATH_SUFFIXES dtl NO_CMAKE_FIND_ROOT_PATH REQUIRED)
file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/include)
file(CREATE_LINK ${DTL_FOLDER} ${CMAKE_CURRENT_BINARY_DIR}/include/dtl SYMBOLIC)
target_include_directories(interleave_game SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/include)
