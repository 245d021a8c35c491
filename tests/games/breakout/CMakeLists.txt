add_subdirectory("${PROJECT_SOURCE_DIR}/games/breakout/art" art)
tama_test(breakout bot_test.cpp levels_test.cpp picture_test.cpp power_ups_test.cpp rules_test.cpp
  LIBRARIES breakout_game NEEDS breakout_art)
