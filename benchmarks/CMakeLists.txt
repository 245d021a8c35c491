add_executable(tama_bench)
tama_own_target(tama_bench)
set_target_properties(tama_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
target_include_directories(tama_bench PRIVATE . "${PROJECT_SOURCE_DIR}/src")
target_link_libraries(tama_bench PRIVATE
  tama::tama tama_games PkgConfig::tama_core_libraries PkgConfig::tama_device_libraries)

tama_add_folders(.)
