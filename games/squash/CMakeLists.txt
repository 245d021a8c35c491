tama_game(squash)
