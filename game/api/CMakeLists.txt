interleave_library(api GLUE FOLDERS . LINKS interleave_solver interleave_ctf_rules nlohmann_json::nlohmann_json)

# The page's types are checked in, so that it builds with no compiler. A test fails when they are stale.
if(NOT EMSCRIPTEN)
  add_executable(print_page_types EXCLUDE_FROM_ALL generator/main.cpp)
  target_link_libraries(print_page_types PRIVATE interleave_api)
  interleave_configure_target(print_page_types)
  add_custom_target(page_types
    COMMAND print_page_types > ${PROJECT_SOURCE_DIR}/game/web/src/protocol.generated.ts
    COMMENT "Writing the page's types")
endif()
