interleave_library(machine FOLDERS . ../code ../describe ../lower LINKS interleave_language)
