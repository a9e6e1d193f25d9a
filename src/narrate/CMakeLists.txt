interleave_library(narrate FOLDERS . LINKS interleave_runtime interleave_io)
