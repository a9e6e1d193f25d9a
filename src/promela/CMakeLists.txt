interleave_library(promela GLUE FOLDERS . LINKS interleave_machine)
