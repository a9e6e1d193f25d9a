# Builds everything under a sanitizer. The target sanitized_tests makes the tests that are labelled `sanitized`.
set(INTERLEAVE_SANITIZE "" CACHE STRING "Empty, address (with UBSan) or thread")
if(NOT INTERLEAVE_SANITIZE)
  return()
endif()

set(sanitizer_flags -fsanitize=${INTERLEAVE_SANITIZE})
if(INTERLEAVE_SANITIZE STREQUAL "address")
  list(APPEND sanitizer_flags -fsanitize=undefined -fno-sanitize-recover=undefined)
endif()
add_compile_options(${sanitizer_flags} -O1 -fno-omit-frame-pointer $<IF:$<CXX_COMPILER_ID:Clang>,-gline-tables-only,-g1>)
add_compile_definitions(INTERLEAVE_SANITIZED _GLIBCXX_ASSERTIONS)
add_link_options(${sanitizer_flags})
add_custom_target(sanitized_tests)
