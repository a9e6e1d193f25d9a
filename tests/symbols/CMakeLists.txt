interleave_test(symbols FOLDERS . LINKS interleave_symbols)
