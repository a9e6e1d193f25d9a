interleave_library(check FOLDERS . LINKS interleave_analysis interleave_repair interleave_io)
