tama_test(squash LIBRARIES squash_game)
