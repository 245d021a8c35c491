# A game beside a test that needs a package of the host's, and a tool.
cmake_minimum_required(VERSION 3.25)
project(workshop LANGUAGES CXX)
find_package(tama REQUIRED)
find_package(GTest REQUIRED)

add_executable(checks ../unbuilt.cpp)
target_link_libraries(checks PRIVATE tama::tama GTest::gtest_main)

add_executable(tool ../unbuilt.cpp)
target_link_libraries(tool PRIVATE tama::core)

add_executable(play ../awkward_title.cpp)
target_link_libraries(play PRIVATE tama::tama)
tama_embed(play assets)

if(EXISTS "${PROJECT_SOURCE_DIR}/second.cpp")
  add_executable(second second.cpp)
  target_link_libraries(second PRIVATE tama::tama)
endif()
