add_library(test_support STATIC)
tama_own_target(test_support)
tama_sources(test_support
  allocations.cpp
  emulator.cpp
  files.cpp
  process.cpp
  pseudo_terminal.cpp
  virtual_screen.cpp)
target_include_directories(test_support PUBLIC .. "${PROJECT_SOURCE_DIR}/src")
pkg_check_modules(vterm REQUIRED QUIET IMPORTED_TARGET GLOBAL vterm)
target_link_libraries(test_support PRIVATE PkgConfig::vterm PUBLIC
  tama::core PkgConfig::tama_core_libraries GTest::gmock GTest::gtest_main rapidcheck)
set_source_files_properties(files.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_DEFINITIONS
  "TAMA_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";TAMA_BINARY_DIR=\"${PROJECT_BINARY_DIR}\"")
