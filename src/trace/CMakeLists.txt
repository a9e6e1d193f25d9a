interleave_library(trace GLUE FOLDERS . LINKS interleave_machine nlohmann_json::nlohmann_json)
