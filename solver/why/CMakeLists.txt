interleave_library(why BRIEF GLUE FOLDERS . LINKS interleave_program interleave_narrate)
