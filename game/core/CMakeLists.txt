interleave_library(game FOLDERS . ctf model views
  LINKS interleave_analysis interleave_check interleave_ctf_solver interleave_repair interleave_io interleave_shipped nlohmann_json::nlohmann_json)
