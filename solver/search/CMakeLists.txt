interleave_library(search FOLDERS . ../graph LINKS Threads::Threads)
