# The libraries that tama stands on. The installed package includes this file too.
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)

pkg_check_modules(tama_core_libraries REQUIRED QUIET IMPORTED_TARGET GLOBAL
  fmt freetype2 jansson libcbor libgif libhwy libpng libutf8proc libxxhash pugixml stb
  tomlplusplus zlib)

if(TAMA_DEVICES)
  pkg_check_modules(tama_device_libraries REQUIRED QUIET IMPORTED_TARGET GLOBAL
    CLI11 ncursesw sdl2)
  # Only its header is needed to build: the library is loaded when sound is first wanted.
  pkg_check_modules(tama_mixer REQUIRED QUIET SDL2_mixer)
endif()
