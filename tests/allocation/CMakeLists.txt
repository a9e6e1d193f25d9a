# A program of its own, since it replaces operator new.
if(NOT INTERLEAVE_SANITIZE)
  interleave_test(allocation FOLDERS . LINKS interleave_random_levels)
endif()
