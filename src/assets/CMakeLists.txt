tama_sources(tama_core image.cpp texture_loading.cpp)
