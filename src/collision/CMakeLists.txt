tama_sources(tama_core flight.cpp sweep.cpp tiles.cpp)
