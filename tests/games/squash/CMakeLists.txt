tama_test(squash rules_test.cpp LIBRARIES squash_game)
