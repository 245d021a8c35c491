if(TAMA_DEVICES)
  tama_test(audio mixer_test.cpp LIBRARIES tama::tama)
endif()
