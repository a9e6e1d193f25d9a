interleave_library(trace FOLDERS . LINKS interleave_machine nlohmann_json::nlohmann_json)
