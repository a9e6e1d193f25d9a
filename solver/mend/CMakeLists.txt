interleave_library(mend FOLDERS . LINKS interleave_narrate interleave_program interleave_repair)
