tama_test(tennis rules_test.cpp LIBRARIES tennis_game)
