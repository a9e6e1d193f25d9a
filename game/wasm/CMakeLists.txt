# The static site's engine. tools/build-site.sh configures and builds it.
if(NOT EMSCRIPTEN)
  return()
endif()

set(INTERLEAVE_SITE_LEVELS "" CACHE PATH "A folder of further levels to build into the engine; it may be empty")
if(NOT IS_DIRECTORY "${INTERLEAVE_SITE_LEVELS}")
  message(FATAL_ERROR "INTERLEAVE_SITE_LEVELS must name a folder. Use tools/build-site.sh.")
endif()

# The rest is compiled with -Oz. What runs for every state of a search is worth a little inlining.
foreach(hot machine runtime search solver program)
  target_compile_options(interleave_${hot} PRIVATE -Os)
endforeach()

add_executable(engine engine.cpp)
interleave_configure_target(engine)
interleave_embed(engine FUNCTION site_level_files FOLDER ${INTERLEAVE_SITE_LEVELS})
target_link_libraries(engine PRIVATE interleave_game)
set_target_properties(engine PROPERTIES LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/respond.js)
target_link_options(engine PRIVATE
  # Above -O1, Emscripten runs wasm-opt with options that conda-forge's is too old for. build-site.sh runs it instead.
  -O1 -g0 -sASSERTIONS=0 LINKER:--strip-debug LINKER:--compress-relocations
  --no-entry -sMODULARIZE -sEXPORT_ES6 -sEXPORT_NAME=createEngine -sENVIRONMENT=worker
  -sFILESYSTEM=0 -sAUTO_NATIVE_LIBRARIES=0 -sDYNAMIC_EXECUTION=0
  -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB -sSTACK_SIZE=8MB -sINITIAL_HEAP=8MB
  -sEXPORTED_FUNCTIONS=_respond,_malloc,_free "-sDEFAULT_LIBRARY_FUNCS_TO_INCLUDE=$stringToNewUTF8,$UTF8ToString"
  --post-js=${CMAKE_CURRENT_SOURCE_DIR}/respond.js)
