tama_test(window LIBRARIES tama::tama PkgConfig::tama_device_libraries NEEDS tama)
target_link_options(window_test PRIVATE LINKER:--wrap=SDL_GL_MakeCurrent)
