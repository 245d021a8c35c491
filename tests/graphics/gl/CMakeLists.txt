if(TAMA_DEVICES)
  tama_test(gl renderer_test.cpp LIBRARIES test_sketch tama::tama PkgConfig::tama_device_libraries)
endif()
