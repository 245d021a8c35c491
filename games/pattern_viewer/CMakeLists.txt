tama_game(pattern_viewer)
