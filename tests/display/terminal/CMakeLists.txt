if(NOT TAMA_DEVICES)
  return()
endif()

add_executable(terminal_probe probe.cpp)
tama_own_target(terminal_probe)
target_include_directories(terminal_probe PRIVATE "${PROJECT_SOURCE_DIR}/src")
target_link_libraries(terminal_probe PRIVATE tama::tama)

tama_test(terminal
  decoder_test.cpp flow_test.cpp labels_test.cpp picture_test.cpp session_test.cpp writer_test.cpp
  NEEDS terminal_probe)
if(TAMA_ARCADE)
  tama_sources(terminal_test games_test.cpp)
  target_link_libraries(terminal_test PRIVATE tennis_game)
  add_dependencies(terminal_test tama)
endif()
