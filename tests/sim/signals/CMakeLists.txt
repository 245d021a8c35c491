tama_test(signals collection_test.cpp command_test.cpp compile_test.cpp function_test.cpp
  stones_test.cpp switch_test.cpp trace.cpp yampa_test.cpp
  LIBRARIES stones_game PkgConfig::tama_core_libraries NEEDS tama)
target_compile_definitions(signals_test PRIVATE TAMA_COMPILER="${CMAKE_CXX_COMPILER}")
