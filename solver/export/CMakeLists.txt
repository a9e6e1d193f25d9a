interleave_library(export GLUE FOLDERS . LINKS interleave_analysis interleave_io interleave_narrate interleave_program
                                          nlohmann_json::nlohmann_json)
# It needs a level's parts, which have another `Field`.
set_source_files_properties(reduced_level.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
