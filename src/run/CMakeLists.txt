tama_sources(tama_core resources.cpp run.cpp)
