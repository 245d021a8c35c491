tama_test(danmaku LIBRARIES tama::tama danmaku_game NEEDS tama)
