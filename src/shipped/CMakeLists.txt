interleave_library(shipped FOLDERS .)
interleave_embed(interleave_shipped FUNCTION shipped_files FOLDER ${PROJECT_SOURCE_DIR}/levels)
