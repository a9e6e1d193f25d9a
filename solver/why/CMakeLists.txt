interleave_library(why BRIEF FOLDERS . LINKS interleave_program interleave_narrate)
