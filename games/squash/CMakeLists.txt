tama_game(squash squash.cpp rules.cpp drawing.cpp bot.cpp)
