interleave_test(binder FOLDERS . LINKS interleave_binder)
