tama_layer(display ON sim)
tama_sources(tama_display . terminal window SEPARATE terminal/capabilities.cpp window/x11.cpp)
target_link_libraries(tama_display PUBLIC PkgConfig::tama_device_libraries)
tama_embed(tama_display window/default_icon NAME tama_default_icon)
