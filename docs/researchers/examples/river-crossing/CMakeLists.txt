cmake_minimum_required(VERSION 3.20)
project(RiverCrossing LANGUAGES CXX)

find_package(Interleave 1.0 REQUIRED)

add_executable(river_crossing river_crossing.cpp)
target_link_libraries(river_crossing PRIVATE Interleave::interleave)
