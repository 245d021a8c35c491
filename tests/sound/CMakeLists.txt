tama_test(sound desk_test.cpp loading_test.cpp tune_test.cpp)
