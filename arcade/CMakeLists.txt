add_executable(tama)
tama_own_target(tama)
tama_sources(tama .)
target_link_libraries(tama PRIVATE tama::tama tama_games)
set_target_properties(tama PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

# The starter project is built in twice: as text for `tama new` to write, and as a game, so that
# its first replay can be recorded.
tama_embed(tama starter NAME starter_files)
tama_embed(tama starter/assets)
target_sources(tama PRIVATE starter/game.cpp)
