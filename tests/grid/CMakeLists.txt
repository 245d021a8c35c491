tama_test(grid grid_test.cpp)
