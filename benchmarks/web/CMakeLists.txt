tama_sources(tama_bench . SEPARATE rows.cpp)
set_source_files_properties(rows.cpp TARGET_DIRECTORY tama_bench PROPERTIES COMPILE_DEFINITIONS
  "TAMA_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";TAMA_BINARY_DIR=\"${PROJECT_BINARY_DIR}\"")
file(MAKE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/projects")

# The rows ship the game themselves. It is built here too, so that it keeps compiling.
add_executable(swarm swarm/swarm.cpp)
tama_own_target(swarm)
target_link_libraries(swarm PRIVATE tama::tama)
add_dependencies(tama_bench swarm tama)
