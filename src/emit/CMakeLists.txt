interleave_library(emit FOLDERS . LINKS interleave_binder interleave_image interleave_symbols)
