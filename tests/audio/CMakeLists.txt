add_executable(jukebox jukebox.cpp)
tama_own_target(jukebox)
target_include_directories(jukebox PRIVATE ..)
target_link_libraries(jukebox PRIVATE tama::tama)

tama_test(audio THREADS EXCEPT jukebox.cpp LIBRARIES tama::tama NEEDS tama jukebox)
