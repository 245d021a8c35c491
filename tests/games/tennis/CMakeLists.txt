tama_test(tennis LIBRARIES tennis_game)
