interleave_test(compiler FOLDERS . LINKS interleave_program)
