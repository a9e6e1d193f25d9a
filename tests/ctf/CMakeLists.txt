interleave_test(ctf FOLDERS . LINKS interleave_game interleave_test_program)
