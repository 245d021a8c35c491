tama_sources(tama_bench . SEPARATE main.cpp)
