tama_test(collision flight_test.cpp sweep_test.cpp tiles_test.cpp)
