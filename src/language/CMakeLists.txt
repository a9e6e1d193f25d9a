interleave_library(language FOLDERS .)
