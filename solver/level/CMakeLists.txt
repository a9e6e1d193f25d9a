interleave_library(solver FOLDERS . ../liveness ../plan ../reduce LINKS interleave_search interleave_machine)
