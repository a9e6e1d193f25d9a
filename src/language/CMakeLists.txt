interleave_library(language FOLDERS . parse bind)

# Emscripten's C library knows Unicode by itself.
if(NOT EMSCRIPTEN)
  find_library(UTF8PROC_LIBRARY utf8proc REQUIRED)
  target_link_libraries(interleave_language PRIVATE ${UTF8PROC_LIBRARY})
endif()
