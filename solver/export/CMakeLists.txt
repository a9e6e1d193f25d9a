interleave_library(export FOLDERS . LINKS interleave_analysis interleave_io nlohmann_json::nlohmann_json)
