tama_game(breakout
  blocks.cpp bot.cpp drawing.cpp effects.cpp hud.cpp level.cpp power_ups.cpp
  rules.cpp tuning.cpp wall.cpp)
