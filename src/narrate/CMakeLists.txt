interleave_library(narrate BRIEF GLUE FOLDERS . LINKS interleave_runtime interleave_io)
