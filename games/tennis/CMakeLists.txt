tama_game(tennis)
