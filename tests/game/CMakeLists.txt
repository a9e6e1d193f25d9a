interleave_test(game FOLDERS core server
  LINKS interleave_game interleave_local interleave_server interleave_random_levels interleave_test_program PkgConfig::httplib
  SLOW Campaign.EveryLine* Campaign.NothingBefore* Campaign.RepairHints* Campaign.EveryWord* RandomPlay.TheControls*
       ProgramScreen.CollectionsShow*)
interleave_add_subfolders()
