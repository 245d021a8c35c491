# The tests' emulator checks that both sides leave the same screen.
pkg_check_modules(vterm REQUIRED QUIET IMPORTED_TARGET GLOBAL vterm)
add_library(bench_emulator STATIC "${PROJECT_SOURCE_DIR}/tests/support/emulator.cpp")
target_include_directories(bench_emulator PRIVATE "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(bench_emulator PRIVATE tama::core PkgConfig::tama_core_libraries PkgConfig::vterm)

tama_sources(tama_bench . SEPARATE curses_peer.cpp)
target_link_libraries(tama_bench PRIVATE bench_emulator)
