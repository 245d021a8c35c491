tama_sources(tama_core frame_meter.cpp pacer.cpp refresh_meter.cpp system_clock.cpp)
