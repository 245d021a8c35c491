tama_sources(tama_core read.cpp replacing_file.cpp)
