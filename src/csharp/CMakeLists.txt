interleave_library(csharp FOLDERS . LINKS interleave_language)
