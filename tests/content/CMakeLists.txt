tama_test(grid drawn_grid_test.cpp grid_test.cpp)
