# Each shared library adds to the time that every run takes to start.
set(Boost_USE_STATIC_LIBS ON)
find_package(Boost 1.74 REQUIRED COMPONENTS program_options)
find_package(spdlog REQUIRED)

interleave_library(cli GLUE FOLDERS .
                   LINKS interleave_io interleave_shipped interleave_search nlohmann_json::nlohmann_json)
target_link_libraries(interleave_cli PRIVATE Boost::program_options spdlog::spdlog)
target_compile_definitions(interleave_cli PRIVATE INTERLEAVE_VERSION="${PROJECT_VERSION}")
