# One way to declare each kind of target.

function(interleave_configure_target target)
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
  # No object names the checkout, so ccache can share it with other checkouts.
  target_compile_options(${target} PRIVATE -fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=)
  if(target MATCHES "_test$")
    interleave_use_precompiled(${target} test_headers)
  else()
    interleave_use_precompiled(${target} product_headers)
  endif()
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wshadow -Wno-missing-field-initializers)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # When it optimises, GCC 12 raises these falsely inside std::string, std::optional and std::vector.
    target_compile_options(${target} PRIVATE
      "$<$<CONFIG:Release,RelWithDebInfo>:-Wno-restrict;-Wno-maybe-uninitialized;-Wno-stringop-overflow>")
  endif()
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_UNITY_BUILD)
    # GCC takes the sources that a unity file includes for headers.
    target_compile_options(${target} PRIVATE -Wno-subobject-linkage)
  endif()
  set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ${INTERLEAVE_WARNINGS_AS_ERRORS})
endfunction()

# interleave_library(NAME [BRIEF] [GLUE] FOLDERS folder... [LINKS library...]) makes interleave_NAME.
# BRIEF code runs for moments, on one thread, so it is optimised less, to keep the build short.
# GLUE takes little of any test's time, so a sanitizer's build does not optimise it at all.
function(interleave_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "BRIEF;GLUE" "" "FOLDERS;LINKS")
  list(TRANSFORM arg_FOLDERS APPEND "/*.cpp" OUTPUT_VARIABLE source_patterns)
  list(TRANSFORM arg_FOLDERS APPEND "/*.h" OUTPUT_VARIABLE header_patterns)
  file(GLOB sources CONFIGURE_DEPENDS ${source_patterns} ${header_patterns})
  add_library(interleave_${name} STATIC ${sources})
  set_target_properties(interleave_${name} PROPERTIES LINKER_LANGUAGE CXX)
  target_link_libraries(interleave_${name} PUBLIC ${arg_LINKS})
  interleave_configure_target(interleave_${name})
  if(arg_BRIEF)
    target_compile_options(interleave_${name} PRIVATE $<$<CONFIG:Release>:-O1> $<$<STREQUAL:${INTERLEAVE_SANITIZE},thread>:-O0>)
  endif()
  if(arg_GLUE AND INTERLEAVE_SANITIZE)
    target_compile_options(interleave_${name} PRIVATE -O0)
  endif()
endfunction()

# interleave_test(NAME FOLDERS folder... [LINKS library...] [THREADED filter] [SLOW pattern...]) makes the GoogleTest
# program NAME_test. The tests that the THREADED filter picks also run under TSan. Those that are SLOW under ASan run there
# only in the full tier.
function(interleave_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "THREADED" "FOLDERS;LINKS;SLOW")
  list(TRANSFORM arg_FOLDERS APPEND "/*.cpp")
  file(GLOB sources CONFIGURE_DEPENDS ${arg_FOLDERS})
  add_executable(${name}_test ${sources})
  target_link_libraries(${name}_test PRIVATE ${arg_LINKS} interleave_test_support GTest::gmock GTest::gtest_main)
  set_target_properties(${name}_test PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  interleave_configure_target(${name}_test)
  # Optimising a test takes longer than running it.
  target_compile_options(${name}_test PRIVATE -O0)
  if(NOT INTERLEAVE_SANITIZE)
    gtest_discover_tests(${name}_test DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES LABELS ${name})
  elseif(INTERLEAVE_SANITIZE STREQUAL "address")
    list(JOIN arg_SLOW ":" slow)
    interleave_sanitized_test(${name}_test ${name}_test sanitized "*-${slow}")
    if(slow)
      interleave_sanitized_test(${name}_slow_test ${name}_test sanitized-slow ${slow})
      # The largest programs start first, so that none runs alone at the end.
      set_tests_properties(${name}_test ${name}_slow_test PROPERTIES COST 100)
    endif()
  elseif(arg_THREADED)
    interleave_sanitized_test(${name}_test ${name}_test sanitized ${arg_THREADED})
  endif()
endfunction()

# One process for all of a program's tests, since a sanitizer is slow to start and to end.
function(interleave_sanitized_test name target label filter)
  add_test(NAME ${name} COMMAND ${target} --gtest_filter=${filter} --gtest_brief=1)
  # A finding must not look like one of the program's own exit codes.
  set(environment ASAN_OPTIONS=exitcode=66:allocator_may_return_null=1 UBSAN_OPTIONS=exitcode=66:print_stacktrace=1
                  TSAN_OPTIONS=halt_on_error=1:allocator_may_return_null=1)
  set_tests_properties(${name} PROPERTIES LABELS ${label} ENVIRONMENT "${environment}")
  add_dependencies(sanitized_tests ${target})
endfunction()

# Adds each sub-folder that has a CMakeLists.txt.
function(interleave_add_subfolders)
  file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
  foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory(${folder})
  endforeach()
endfunction()
