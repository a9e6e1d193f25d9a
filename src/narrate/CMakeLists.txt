interleave_library(narrate BRIEF FOLDERS . LINKS interleave_runtime interleave_io)
