add_library(test_sketch STATIC sketch.cpp)
tama_own_target(test_sketch)
target_link_libraries(test_sketch PUBLIC test_support)

tama_test(drawing loading_test.cpp rasteriser_test.cpp shapes_test.cpp sprites_test.cpp
  text_test.cpp view_test.cpp LIBRARIES test_sketch)
