interleave_test(machine FOLDERS . LINKS interleave_random_levels)
