interleave_test(solver FOLDERS . LINKS interleave_solver interleave_random_levels
                THREADED "Search.Tells*:Shapes.ManyWorkers*")
