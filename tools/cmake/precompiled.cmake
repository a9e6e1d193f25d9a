# Parses the costly library headers once for all targets. It pays only when files are compiled one by one.
option(INTERLEAVE_PRECOMPILE "Precompile the libraries' headers" OFF)

# interleave_precompile(NAME [HEADERS header...] [LINKS library...]) makes a set of headers for targets to reuse.
# LINKS names the headers' libraries: GCC reuses a set only where the same macros are defined.
function(interleave_precompile name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "HEADERS;LINKS")
  if(INTERLEAVE_PRECOMPILE)
    file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
    add_library(${name} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
    target_link_libraries(${name} PRIVATE nlohmann_json::nlohmann_json ${arg_LINKS})
    target_precompile_headers(${name} PRIVATE <algorithm> <chrono> <filesystem> <functional> <map> <optional> <span>
                                              <sstream> <unordered_map> <variant> <nlohmann/json.hpp> ${arg_HEADERS})
  endif()
endfunction()

function(interleave_use_precompiled target name)
  get_target_property(type ${target} TYPE)
  # A module is compiled with other flags.
  if(INTERLEAVE_PRECOMPILE AND NOT type STREQUAL "MODULE_LIBRARY")
    target_precompile_headers(${target} REUSE_FROM ${name})
  endif()
endfunction()
