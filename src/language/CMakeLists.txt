interleave_library(language FOLDERS . parse bind)

if(EMSCRIPTEN)
  target_compile_definitions(interleave_language PRIVATE INTERLEAVE_CHARACTER_RUNS="${INTERLEAVE_CHARACTER_RUNS}")
else()
  find_library(UTF8PROC_LIBRARY utf8proc REQUIRED)
  target_link_libraries(interleave_language PRIVATE ${UTF8PROC_LIBRARY})
endif()
