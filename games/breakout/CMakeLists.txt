tama_game(breakout)
