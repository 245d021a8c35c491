tama_game(danmaku
  danmaku.cpp scenes.cpp title.cpp
  rules.cpp campaign.cpp stage_file.cpp track.cpp endless.cpp trial.cpp
  world.cpp ship.cpp enemy.cpp boss.cpp items.cpp effects.cpp bot.cpp
  draw_world.cpp draw_craft.cpp draw_backdrop.cpp draw_scenes.cpp panel.cpp)
