tama_sources(tama_bench verify.cpp)
target_link_libraries(tama_bench PRIVATE danmaku_game)
