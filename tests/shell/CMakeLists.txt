add_executable(sample_game sample_game.cpp)
tama_own_target(sample_game)
target_link_libraries(sample_game PRIVATE tama::tama)

tama_test(app arcade_test.cpp command_line_test.cpp help_test.cpp loop_test.cpp
  new_project_test.cpp outputs_test.cpp screens_test.cpp
  LIBRARIES tama::tama tama_games NEEDS tama sample_game)
