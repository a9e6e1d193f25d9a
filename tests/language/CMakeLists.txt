interleave_test(language FOLDERS . ../promela
                LINKS interleave_promela interleave_solver interleave_random_levels interleave_test_program)
