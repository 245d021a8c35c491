tama_game(stones)
