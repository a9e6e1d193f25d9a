interleave_test(cli FOLDERS . LINKS interleave_test_program nlohmann_json::nlohmann_json
  SLOW Programs.RepairProposes* Programs.EachSampleBug* Traces.WhatSolvePrints* Usage.EveryCommand*)
