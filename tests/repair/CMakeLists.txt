interleave_test(repair FOLDERS . LINKS interleave_repair interleave_shipped interleave_test_program
                nlohmann_json::nlohmann_json)
