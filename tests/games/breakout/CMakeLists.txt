add_subdirectory("${PROJECT_SOURCE_DIR}/games/breakout/art" art)
tama_test(breakout LIBRARIES breakout_game NEEDS breakout_art)
