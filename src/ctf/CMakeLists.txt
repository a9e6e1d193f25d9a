interleave_library(ctf_rules FOLDERS . LINKS interleave_trace)
