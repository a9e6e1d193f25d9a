interleave_test(match FOLDERS . LINKS interleave_match interleave_ctf_solver THREADED "LiveMatch.*")
