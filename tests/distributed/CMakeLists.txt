interleave_test(distributed FOLDERS . LINKS interleave_distributed interleave_random_levels interleave_shipped
                interleave_test_program nlohmann_json::nlohmann_json THREADED "SharedSolve.CountsStates*"
                SLOW Checkpoints.ShortRuns* SharedSolve.AgreesOnWide* SharedSolve.AgreesOnShipped*)
target_compile_definitions(distributed_test PRIVATE INTERLEAVE_MPIEXEC="$<$<BOOL:${INTERLEAVE_MPI}>:${MPIEXEC_EXECUTABLE}>")
