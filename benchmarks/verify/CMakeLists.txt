tama_sources(tama_bench .)
target_link_libraries(tama_bench PRIVATE danmaku_game)
