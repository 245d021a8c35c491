# A project of its own, which scripts/check-determinism builds once for each compiler and CPU.
cmake_minimum_required(VERSION 3.25)
project(verifier LANGUAGES CXX)

set(TAMA_DEVICES OFF)
set(TAMA_ARCADE ON)
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_CXX_EXTENSIONS OFF)
add_subdirectory(../../.. tama)

# Verifying draws no pixel and saves nothing, so these would be compiled for nothing.
get_target_property(sources tama_core SOURCES)
list(FILTER sources EXCLUDE REGEX "/src/(gif|pacing|raster|store|terminal|testing)/[^/]*$")
set_target_properties(tama_core PROPERTIES SOURCES "${sources}")

add_executable(verifier main.cpp ../committed.cpp ../rotation.cpp)
target_include_directories(verifier PRIVATE .. "${tama_SOURCE_DIR}")
target_link_libraries(verifier PRIVATE tama_games tama::core PkgConfig::tama_core_libraries)
