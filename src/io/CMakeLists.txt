interleave_library(io FOLDERS . LINKS interleave_language)
