if(TAMA_DEVICES)
  tama_sources(tama_tama mixer.cpp speaker.cpp)
endif()
