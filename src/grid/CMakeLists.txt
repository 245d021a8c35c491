tama_sources(tama_core drawn_grid.cpp grid.cpp grid_line.cpp)
