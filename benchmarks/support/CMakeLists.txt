tama_sources(tama_bench measure.cpp SEPARATE main.cpp)
