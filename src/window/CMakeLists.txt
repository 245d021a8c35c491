if(TAMA_DEVICES)
  tama_sources(tama_tama cpu_presenter.cpp gl_presenter.cpp pads.cpp window.cpp)
endif()
