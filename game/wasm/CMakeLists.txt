# The static site's engine. tools/build-site.sh configures and builds it.
if(NOT EMSCRIPTEN)
  return()
endif()

set(INTERLEAVE_SITE_LEVELS "" CACHE PATH "A folder of further levels to build into the engine; it may be empty")
if(NOT IS_DIRECTORY "${INTERLEAVE_SITE_LEVELS}")
  message(FATAL_ERROR "INTERLEAVE_SITE_LEVELS must name a folder. Use tools/build-site.sh.")
endif()

add_executable(engine engine.cpp)
option(INTERLEAVE_SITE_PROGRAMS "Build the checker of C# programs into the engine" OFF)
if(NOT INTERLEAVE_SITE_PROGRAMS)
  target_sources(engine PRIVATE without_programs.cpp)
endif()
interleave_configure_target(engine)
interleave_embed(engine FUNCTION site_level_files FOLDER ${INTERLEAVE_SITE_LEVELS})
target_link_libraries(engine PRIVATE interleave_game)
set_target_properties(engine PROPERTIES LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/respond.js)
target_link_options(engine PRIVATE
  # Linking above -O1 runs wasm-opt, and the one that conda-forge pairs with this Emscripten is too old for it.
  -O1 -g0 -sASSERTIONS=0 LINKER:--strip-debug LINKER:--compress-relocations
  --no-entry -sMODULARIZE -sEXPORT_ES6 -sEXPORT_NAME=createEngine -sENVIRONMENT=worker
  -sFILESYSTEM=0 -sAUTO_NATIVE_LIBRARIES=0 -sDYNAMIC_EXECUTION=0
  -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB -sSTACK_SIZE=8MB -sINITIAL_HEAP=8MB
  -sEXPORTED_FUNCTIONS=_respond,_malloc,_free "-sDEFAULT_LIBRARY_FUNCS_TO_INCLUDE=$stringToNewUTF8,$UTF8ToString"
  --post-js=${CMAKE_CURRENT_SOURCE_DIR}/respond.js)
