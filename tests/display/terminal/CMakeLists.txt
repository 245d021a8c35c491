add_executable(terminal_probe probe.cpp)
tama_own_target(terminal_probe)
target_include_directories(terminal_probe PRIVATE "${PROJECT_SOURCE_DIR}/src")
target_link_libraries(terminal_probe PRIVATE tama::tama)

tama_test(terminal EXCEPT probe.cpp LIBRARIES tama::tama tennis_game NEEDS terminal_probe tama)
