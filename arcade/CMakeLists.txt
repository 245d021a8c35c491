add_executable(tama)
tama_own_target(tama)
tama_sources(tama
  check.cpp
  game_menu.cpp
  main.cpp)
target_link_libraries(tama PRIVATE tama::tama tama_games)
set_target_properties(tama PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
