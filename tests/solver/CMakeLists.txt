interleave_test(solver FOLDERS . LINKS interleave_solver interleave_random_levels nlohmann_json::nlohmann_json
                THREADED "Lockstep.Finds*:Search.Tells*:Search.Shares*:Shapes.ManyWorkers*:Sideline.*"
                SLOW MemoryModels.RelaxedIsWhat* RandomLevels.Cover* RandomLevels.AgreeOnSymmetric* Doubts.AreExact*
                     Search.AgreesWithBellmanFord* Limits.EachEnds*)
