interleave_library(binder BRIEF FOLDERS . LINKS interleave_symbols interleave_image)
