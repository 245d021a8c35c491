tama_test(pacing pacing_test.cpp)
