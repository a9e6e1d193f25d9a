interleave_test(ctf FOLDERS . LINKS interleave_ctf_solver interleave_shipped)
