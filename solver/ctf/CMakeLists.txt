interleave_library(ctf_solver FOLDERS . LINKS interleave_search interleave_ctf_rules)
