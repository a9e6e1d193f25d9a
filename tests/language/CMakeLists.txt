interleave_test(language FOLDERS . LINKS interleave_machine)
