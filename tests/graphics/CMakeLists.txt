add_library(test_sketch STATIC sketch.cpp)
tama_own_target(test_sketch)
target_link_libraries(test_sketch PUBLIC test_support)

tama_test(graphics THREADS EXCEPT sketch.cpp LIBRARIES test_sketch)
tama_add_folders(.)
