tama_test(replay LIBRARIES tama_games)
