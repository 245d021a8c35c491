tama_test(window devices_test.cpp real_window_test.cpp
  LIBRARIES tama::tama PkgConfig::tama_device_libraries NEEDS tama)
