# A game project like any other, which the web rows give to `tama ship`.
cmake_minimum_required(VERSION 3.25)
project(swarm LANGUAGES CXX)

find_package(tama REQUIRED)
add_executable(swarm swarm.cpp)
target_link_libraries(swarm PRIVATE tama::tama)
