interleave_test(csharp FOLDERS . LINKS interleave_csharp)
