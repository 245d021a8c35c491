tama_sources(tama_core
  checksum.cpp controls.cpp error.cpp input.cpp key_names.cpp live_input.cpp math.cpp options.cpp
  particles.cpp random.cpp script.cpp strings.cpp style.cpp surface.cpp text.cpp tick.cpp
  utf8.cpp
  SEPARATE state_json.cpp)
