# The benchmarks' libBulletML host is the oracle here. It is a library so that it is optimised.
add_library(bullets_reference STATIC "${PROJECT_SOURCE_DIR}/benchmarks/bullets/reference.cpp")
tama_own_target(bullets_reference)
target_include_directories(bullets_reference PUBLIC "${PROJECT_SOURCE_DIR}/benchmarks/bullets")
target_link_libraries(bullets_reference PUBLIC tama::core PRIVATE bulletml)

tama_test(bullets LIBRARIES bullets_reference pattern_viewer_game
  NEEDS tama)
