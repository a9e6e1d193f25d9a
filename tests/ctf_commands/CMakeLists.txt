interleave_test(ctf_commands FOLDERS . LINKS interleave_test_program nlohmann_json::nlohmann_json)
