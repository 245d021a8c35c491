tama_test(replay
  commands_test.cpp format_test.cpp gif_test.cpp playtest_test.cpp recorder_test.cpp
  screens_test.cpp seeking_test.cpp
  LIBRARIES tama::tama tama_games NEEDS tama sample_game)
