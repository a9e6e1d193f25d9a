interleave_test(io FOLDERS . ../trace LINKS interleave_io interleave_trace)
