tama_sources(tama_core block_characters.cpp canvas.cpp canvas_sprites.cpp canvas_text.cpp
  draw_list.cpp)
