tama_sources(tama_core gif_writer.cpp palette.cpp run_animation.cpp)
