interleave_library(game FOLDERS . model views
  LINKS interleave_analysis interleave_check interleave_repair interleave_io interleave_shipped nlohmann_json::nlohmann_json)
