tama_test(determinism SEPARATE rotation.cpp LIBRARIES tama_games)
target_include_directories(determinism_test PRIVATE "${PROJECT_SOURCE_DIR}")

# As a user might compile a game; only the flags that tama::core passes on keep it unfused.
set(fusing -O3)
if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
  list(APPEND fusing -mfma)
endif()
set_source_files_properties(rotation.cpp PROPERTIES COMPILE_OPTIONS "${fusing}")
