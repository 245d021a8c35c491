tama_sources(tama_core
  desk.cpp effect.cpp limiter.cpp loading.cpp notation.cpp tune.cpp tune_player.cpp)
