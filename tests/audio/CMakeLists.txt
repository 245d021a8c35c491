tama_test(audio LIBRARIES tama::tama NEEDS tama)
