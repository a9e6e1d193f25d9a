interleave_library(compiler BRIEF FOLDERS . LINKS interleave_emit)
