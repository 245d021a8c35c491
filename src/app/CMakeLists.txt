if(TAMA_DEVICES)
  tama_sources(tama_tama pacer.cpp)
endif()
