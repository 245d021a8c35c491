tama_sources(tama_core grid.cpp grid_line.cpp)
