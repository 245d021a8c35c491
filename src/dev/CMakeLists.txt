# tama-dev, the program behind `tama dev`. It holds all of the library, for the games that it loads.
tama_layer(dev ON shell)
tama_sources(tama_dev . ../platform/dev)
target_include_directories(tama_dev PRIVATE ../../arcade/project) # what it shares with `tama ship`

add_executable(tama-dev $<TARGET_OBJECTS:tama_dev>)
target_link_libraries(tama-dev PRIVATE tama::tama ${CMAKE_DL_LIBS})
set_target_properties(tama-dev PROPERTIES ENABLE_EXPORTS ON
  LINK_LIBRARY_OVERRIDE "WHOLE_ARCHIVE,tama_tama_library,tama_core_library"
  RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/source-folder.txt" CONTENT "@PROJECT_SOURCE_DIR@" @ONLY)
