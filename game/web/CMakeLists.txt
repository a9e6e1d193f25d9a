# The page: interleave_page holds its files, as page_files(). With INTERLEAVE_WEB off, it holds none.
option(INTERLEAVE_WEB "Build the game's page, which needs Node and npm" ON)

set(page ${CMAKE_CURRENT_BINARY_DIR}/page)
if(INTERLEAVE_WEB)
  find_program(NODE NAMES node nodejs)
  find_program(NPM npm)
  if(NOT NODE OR NOT NPM)
    message(FATAL_ERROR "The game's page needs Node 18 or later, and npm. Install them, or pass -DINTERLEAVE_WEB=OFF.")
  endif()
  file(GLOB_RECURSE page_sources CONFIGURE_DEPENDS src/* public/*)
  set(page_index ${page}/index.html)
  add_custom_command(
    OUTPUT ${page_index}
    COMMAND ${CMAKE_COMMAND} -DNPM=${NPM} -P ${CMAKE_CURRENT_SOURCE_DIR}/install_packages.cmake
    COMMAND ${CMAKE_COMMAND} -E rm -rf ${page}
    COMMAND ${NODE} ${CMAKE_CURRENT_SOURCE_DIR}/build.mjs ${page}
    DEPENDS ${page_sources} build.mjs package-lock.json tsconfig.json
    COMMENT "Bundling the page"
    VERBATIM)
else()
  file(REMOVE_RECURSE ${page})
endif()

add_library(interleave_page STATIC)
interleave_configure_target(interleave_page)
interleave_embed(interleave_page FUNCTION page_files FOLDER ${page} DEPENDS ${page_index})
