add_library(test_support STATIC)
tama_own_target(test_support)
tama_sources(test_support . SEPARATE files.cpp EXCEPT disk_faults.cpp)
target_include_directories(test_support PUBLIC .. "${PROJECT_SOURCE_DIR}/src")
pkg_check_modules(vterm REQUIRED QUIET IMPORTED_TARGET GLOBAL vterm)
target_link_libraries(test_support PRIVATE PkgConfig::vterm PUBLIC
  tama::core PkgConfig::tama_core_libraries GTest::gmock GTest::gtest_main rapidcheck)
# allocations.cpp counts these calls.
target_link_options(test_support INTERFACE LINKER:--wrap=realloc,--undefined=__wrap_realloc)
set_source_files_properties(files.cpp PROPERTIES COMPILE_DEFINITIONS
  "TAMA_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";TAMA_BINARY_DIR=\"${PROJECT_BINARY_DIR}\"")

# Sends these calls of a test program through disk_faults.cpp.
add_library(disk_faults OBJECT disk_faults.cpp)
tama_own_target(disk_faults)
target_link_libraries(disk_faults PUBLIC test_support)
target_link_options(disk_faults INTERFACE
  LINKER:--wrap=open,--wrap=write,--wrap=fsync,--wrap=rename,--wrap=remove)
