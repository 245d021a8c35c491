tama_sources(tama_core pictures.cpp playtest.cpp)
