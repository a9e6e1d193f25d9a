interleave_library(io FOLDERS . LINKS interleave_language)

# fmt is used as headers only, so that neither the installed library nor the site links it.
find_path(FMT_INCLUDE_DIR fmt/format.h REQUIRED)
target_include_directories(interleave_io SYSTEM PRIVATE ${FMT_INCLUDE_DIR})
target_compile_definitions(interleave_io PRIVATE FMT_HEADER_ONLY)
