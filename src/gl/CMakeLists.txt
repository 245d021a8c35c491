if(TAMA_DEVICES)
  tama_sources(tama_tama atlas.cpp program.cpp renderer.cpp)
endif()
