interleave_library(symbols BRIEF FOLDERS . LINKS interleave_csharp)
interleave_embed(interleave_symbols FUNCTION library_files FOLDER ${PROJECT_SOURCE_DIR}/src/library)
