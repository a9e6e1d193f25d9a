interleave_library(mend BRIEF GLUE FOLDERS . LINKS interleave_narrate interleave_program interleave_repair)
