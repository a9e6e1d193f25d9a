if(EMSCRIPTEN)
  return()
endif()

# xxHash is used as a header only, so the program loads no library for it.
find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)
interleave_library(checkpoint FOLDERS . LINKS interleave_io)
target_include_directories(interleave_checkpoint SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR})
