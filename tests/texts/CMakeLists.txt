interleave_test(texts FOLDERS . LINKS interleave_repair interleave_shipped)
