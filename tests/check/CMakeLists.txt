interleave_test(check FOLDERS . LINKS interleave_check interleave_test_program nlohmann_json::nlohmann_json)
