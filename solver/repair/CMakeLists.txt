interleave_library(repair FOLDERS . LINKS interleave_analysis interleave_io)
