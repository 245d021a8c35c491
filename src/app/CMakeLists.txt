if(TAMA_DEVICES)
  tama_sources(tama_tama
    app.cpp
    chosen_game.cpp
    content_watch.cpp
    entry.cpp
    menu_input.cpp
    open_display.cpp
    outputs.cpp
    progress_bar.cpp
    session.cpp
    shell.cpp
    statistics.cpp
    streams.cpp
    SEPARATE command_line.cpp)
  add_subdirectory(screens)
endif()
