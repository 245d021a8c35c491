tama_game(tennis rules.cpp drawing.cpp bot.cpp)
