tama_sources(tama_core picture.cpp rasteriser.cpp workers.cpp SEPARATE band.cpp)
