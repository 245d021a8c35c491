# From a picture to bytes and from bytes to keys. These need no device, so tests and benchmarks
# reach them through tama::core.
tama_sources(tama_core ascii_art.cpp composer.cpp decoder.cpp fitting.cpp flow.cpp glyphs.cpp
  key_codes.cpp keyboard.cpp lettering.cpp palette.cpp writer.cpp)

if(TAMA_DEVICES)
  tama_sources(tama_tama line.cpp modes.cpp terminal.cpp SEPARATE capabilities.cpp)
endif()
