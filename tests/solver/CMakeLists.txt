interleave_test(solver FOLDERS . LINKS interleave_solver interleave_random_levels nlohmann_json::nlohmann_json
                THREADED "Search.Tells*:Shapes.ManyWorkers*")
