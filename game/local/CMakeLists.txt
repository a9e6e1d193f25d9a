if(NOT EMSCRIPTEN)
  interleave_library(local GLUE FOLDERS . LINKS interleave_game)
endif()
