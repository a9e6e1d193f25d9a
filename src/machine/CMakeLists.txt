interleave_library(machine FOLDERS . LINKS interleave_language)
