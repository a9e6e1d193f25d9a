interleave_library(solver FOLDERS . ../liveness ../plan ../reduce ../temporal LINKS interleave_search interleave_machine)
