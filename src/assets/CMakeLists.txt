tama_sources(tama_core animation.cpp image.cpp texture_loading.cpp)
