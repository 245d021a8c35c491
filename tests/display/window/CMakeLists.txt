tama_test(window LIBRARIES tama::tama PkgConfig::tama_device_libraries NEEDS tama)
