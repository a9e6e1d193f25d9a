interleave_library(check GLUE FOLDERS .
                   LINKS interleave_analysis interleave_repair interleave_io interleave_compiler interleave_mend)
