tama_game(stones actors.cpp bot.cpp drawing.cpp effects.cpp figures.cpp rounds.cpp rules.cpp
  scene.cpp scenery.cpp sling.cpp view.cpp)
