interleave_test(check FOLDERS . ../generate ../why
  LINKS interleave_check interleave_generate interleave_why interleave_test_program nlohmann_json::nlohmann_json
  SLOW CheckCommand.EveryShipped* Generate.EveryMistake*)
