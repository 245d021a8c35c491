tama_test(gl LIBRARIES test_sketch tama::tama PkgConfig::tama_device_libraries)
