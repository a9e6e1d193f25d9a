interleave_library(solver FOLDERS . ../hunt ../liveness ../plan ../reduce ../symbolic ../temporal
                   LINKS interleave_search interleave_machine)
