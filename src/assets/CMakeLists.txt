tama_sources(tama_core animation.cpp texture_loading.cpp SEPARATE image.cpp)
# Its loops are all in integers, so the vectoriser cannot change their results.
set_source_files_properties(image.cpp TARGET_DIRECTORY tama_core
  PROPERTIES COMPILE_OPTIONS -ftree-vectorize)
