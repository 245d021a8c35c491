tama_layer(shell ON display HEADERS menu.hpp)
tama_sources(tama_shell . player_files screens)
