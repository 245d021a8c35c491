tama_layer(display ON sim)
tama_sources(tama_display . terminal window SEPARATE terminal/capabilities.cpp)
target_link_libraries(tama_display PUBLIC PkgConfig::tama_device_libraries)
