interleave_library(solver FOLDERS . ../liveness ../reduce LINKS interleave_search interleave_machine)
