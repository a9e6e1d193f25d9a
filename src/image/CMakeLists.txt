interleave_library(image FOLDERS . LINKS interleave_language)
