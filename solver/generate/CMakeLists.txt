interleave_library(generate BRIEF GLUE FOLDERS . LINKS interleave_check interleave_repair interleave_shipped)
interleave_embed(interleave_generate FUNCTION puzzle_parts FOLDER ${CMAKE_CURRENT_SOURCE_DIR}/parts)
