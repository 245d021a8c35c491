tama_test(danmaku
  ship_test.cpp combat_test.cpp boss_test.cpp scenes_test.cpp stage_file_test.cpp endless_test.cpp
  patterns_test.cpp balance_test.cpp program_test.cpp
  LIBRARIES danmaku_game NEEDS tama)
