interleave_library(heap FOLDERS . LINKS interleave_runtime interleave_search)
