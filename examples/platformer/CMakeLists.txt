# This folder also builds by itself, so it can be copied out as the start of a game.
if(NOT TARGET tama::tama)
  cmake_minimum_required(VERSION 3.25)
  project(foxtrot LANGUAGES CXX)
  find_package(tama REQUIRED)
  enable_testing()
endif()

add_library(foxtrot_game STATIC bot.cpp draw.cpp foxtrot.cpp level.cpp)
target_link_libraries(foxtrot_game PUBLIC tama::core)
tama_embed(foxtrot_game assets)

add_executable(foxtrot main.cpp)
target_link_libraries(foxtrot PRIVATE foxtrot_game tama::tama)

add_executable(foxtrot_test test.cpp)
target_link_libraries(foxtrot_test PRIVATE foxtrot_game)

add_test(NAME Foxtrot.Rules COMMAND foxtrot_test)
add_test(NAME Foxtrot.Replay
  COMMAND foxtrot --replay "${CMAKE_CURRENT_SOURCE_DIR}/bot.replay" --verify)
