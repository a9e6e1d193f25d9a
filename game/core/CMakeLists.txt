interleave_library(game GLUE FOLDERS . ctf levels model programs views
  LINKS interleave_api interleave_analysis interleave_check interleave_ctf_solver interleave_repair interleave_io interleave_shipped
        interleave_generate interleave_why interleave_mend interleave_narrate interleave_program)

# dtl is only headers. They are copied, so that Emscripten sees no other header of the system, and so that one
# `const` too many can go: Clang 19 refuses it in dtl 1.20.
find_path(DTL_FOLDER dtl.hpp PATHS /usr/include /usr/local/include PATH_SUFFIXES dtl NO_CMAKE_FIND_ROOT_PATH REQUIRED)
file(COPY ${DTL_FOLDER}/ DESTINATION ${CMAKE_CURRENT_BINARY_DIR}/include/dtl PATTERN Diff.hpp EXCLUDE)
file(READ ${DTL_FOLDER}/Diff.hpp diff_header)
string(REPLACE "enableTrivial () const" "enableTrivial ()" diff_header "${diff_header}")
file(CONFIGURE OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/include/dtl/Diff.hpp CONTENT "@diff_header@" @ONLY)
target_include_directories(interleave_game SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/include)
