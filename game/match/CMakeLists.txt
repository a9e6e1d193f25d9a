if(NOT EMSCRIPTEN)
  find_package(Boost 1.74 REQUIRED)
  interleave_library(match GLUE FOLDERS . LINKS interleave_ctf_rules Boost::headers Threads::Threads)
endif()
