# Shipping answers the request with the tama that is running, so the address is never used.
cmake_minimum_required(VERSION 3.25)
project(fetched LANGUAGES CXX)
include(FetchContent)
FetchContent_Declare(tama GIT_REPOSITORY "${PROJECT_SOURCE_DIR}/no-such-repository" GIT_TAG main)
FetchContent_MakeAvailable(tama)

add_executable(dot main.cpp)
target_link_libraries(dot PRIVATE tama::tama)
