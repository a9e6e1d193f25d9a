interleave_test(wide_levels FOLDERS . LINKS interleave_program interleave_solver)
