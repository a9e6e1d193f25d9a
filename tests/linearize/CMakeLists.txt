interleave_test(linearize FOLDERS .
  LINKS interleave_linearize interleave_io interleave_test_program nlohmann_json::nlohmann_json
  THREADED "*SharesTheWork*"
  SLOW Linearize.ComparesResults* Linearize.PassesTheLibrarys* Linearize.CatchesWrongResults* Linearize.CatchesCallsThat*
       */SharedClass.*)
