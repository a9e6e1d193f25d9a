interleave_library(export FOLDERS . LINKS interleave_analysis interleave_io interleave_narrate interleave_program
                                          nlohmann_json::nlohmann_json)
