interleave_library(mend BRIEF FOLDERS . LINKS interleave_narrate interleave_program interleave_repair)
