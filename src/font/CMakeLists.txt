tama_sources(tama_core arcade_font.cpp arcade_strokes.cpp glyph_cache.cpp typeface.cpp)
