tama_sources(tama_core read.cpp)
