foreach(game sample_game titleless_game)
  add_executable(${game} ${game}.cpp)
  tama_own_target(${game})
  target_link_libraries(${game} PRIVATE tama::tama)
endforeach()

tama_test(shell THREADS EXCEPT sample_game.cpp titleless_game.cpp LIBRARIES tama::tama tama_games NEEDS tama sample_game titleless_game)
tama_add_folders(.)
