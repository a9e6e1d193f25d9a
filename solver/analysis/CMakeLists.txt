interleave_library(analysis FOLDERS . LINKS interleave_solver)
