interleave_library(linearize_text BRIEF GLUE FOLDERS text LINKS interleave_compiler)
interleave_library(linearize FOLDERS . LINKS interleave_linearize_text interleave_program)
