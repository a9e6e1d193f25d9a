interleave_library(runtime FOLDERS . LINKS interleave_image)
