tama_sources(tama_core canvas.cpp canvas_sprites.cpp canvas_text.cpp draw_list.cpp)
