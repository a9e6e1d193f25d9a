interleave_library(compiler FOLDERS . LINKS interleave_emit)
