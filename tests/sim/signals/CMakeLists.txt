tama_test(signals LIBRARIES stones_game PkgConfig::tama_core_libraries NEEDS tama)
target_compile_definitions(signals_test PRIVATE TAMA_COMPILER="${CMAKE_CXX_COMPILER}")
