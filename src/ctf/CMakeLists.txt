interleave_library(ctf_rules FOLDERS . LINKS interleave_language nlohmann_json::nlohmann_json)
