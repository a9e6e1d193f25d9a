cmake_minimum_required(VERSION 3.25)
project(Interleave VERSION 1.0.0 LANGUAGES CXX
        DESCRIPTION "A model checker for small concurrent programs, and a game on top of it")

option(INTERLEAVE_TESTS "Build the tests" ON)
option(INTERLEAVE_WARNINGS_AS_ERRORS "Treat compiler warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

include(tools/cmake/embed.cmake)
include(tools/cmake/targets.cmake)

find_package(Threads REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)

add_subdirectory(src)
add_subdirectory(solver)
add_subdirectory(game)
add_subdirectory(tools)
if(INTERLEAVE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
