tama_game(danmaku)
