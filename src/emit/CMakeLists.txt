interleave_library(emit BRIEF FOLDERS . LINKS interleave_binder interleave_image interleave_symbols)
