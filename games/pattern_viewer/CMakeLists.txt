tama_game(pattern_viewer drawing.cpp rules.cpp tools.cpp)
