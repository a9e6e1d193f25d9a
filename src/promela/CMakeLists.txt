interleave_library(promela FOLDERS . LINKS interleave_machine)
