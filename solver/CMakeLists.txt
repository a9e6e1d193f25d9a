interleave_add_subfolders()
