tama_sources(tama_core loading.cpp notation.cpp tune.cpp)
