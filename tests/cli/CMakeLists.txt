interleave_test(cli FOLDERS . LINKS interleave_test_program nlohmann_json::nlohmann_json
  SLOW Programs.RepairProposes* Programs.EachSampleBug* Programs.TracesGoRound*
       Traces.WhatSolvePrints* Usage.EveryCommand*)
