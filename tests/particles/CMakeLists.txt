tama_test(particles particles_test.cpp)
