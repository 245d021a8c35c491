# Draws the game's images: `breakout_art games/breakout/assets`.
pkg_check_modules(libpng REQUIRED QUIET IMPORTED_TARGET libpng)
add_executable(breakout_art)
tama_own_target(breakout_art)
tama_sources(breakout_art .)
target_link_libraries(breakout_art PRIVATE tama::core PkgConfig::libpng)
