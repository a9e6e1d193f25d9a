# find_package(Interleave) gives the target Interleave::interleave.
include(CMakeFindDependencyMacro)
find_dependency(Threads)

find_library(INTERLEAVE_UTF8PROC utf8proc)
if(NOT INTERLEAVE_UTF8PROC)
  set(Interleave_FOUND FALSE)
  set(Interleave_NOT_FOUND_MESSAGE "Interleave needs utf8proc. On Debian or Ubuntu, install libutf8proc-dev.")
  return()
endif()
if(NOT TARGET Interleave::utf8proc)
  add_library(Interleave::utf8proc UNKNOWN IMPORTED)
  set_target_properties(Interleave::utf8proc PROPERTIES IMPORTED_LOCATION "${INTERLEAVE_UTF8PROC}")
endif()

include("${CMAKE_CURRENT_LIST_DIR}/InterleaveTargets.cmake")
