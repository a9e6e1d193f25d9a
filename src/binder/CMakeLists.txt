interleave_library(binder FOLDERS . LINKS interleave_symbols interleave_image)
