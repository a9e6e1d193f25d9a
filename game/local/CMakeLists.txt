if(NOT EMSCRIPTEN)
  interleave_library(local FOLDERS . LINKS interleave_game)
endif()
