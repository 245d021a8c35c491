if(TAMA_DEVICES)
  tama_test(audio mixer_test.cpp program_test.cpp LIBRARIES tama::tama NEEDS tama)
endif()
