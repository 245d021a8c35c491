add_executable(sample_game sample_game.cpp)
tama_own_target(sample_game)
target_link_libraries(sample_game PRIVATE tama::tama)

tama_test(shell EXCEPT sample_game.cpp LIBRARIES tama::tama tama_games NEEDS tama sample_game)
tama_add_folders(.)
